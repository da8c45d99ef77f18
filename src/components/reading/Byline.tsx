import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Card } from '../../content/views/cards';
import * as styles from './Byline.module.css';

export function Byline({ card, children }: { card: Card; children?: ReactNode }) {
  return (
    <p className={clsx('small', styles.byline)}>
      {card.author && <span>{card.author}</span>}
      {card.date && <time dateTime={card.date.iso}>{card.date.text}</time>}
      <span>{card.readTime}</span>
      {children}
    </p>
  );
}
