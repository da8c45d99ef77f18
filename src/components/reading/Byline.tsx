import clsx from 'clsx';
import type { ReactNode } from 'react';
import * as styles from './Byline.module.css';

type Props = Pick<Queries.TeaserFragment, 'author' | 'date' | 'dateText' | 'readTime'> & {
  children?: ReactNode;
};

export function Byline({ author, date, dateText, readTime, children }: Props) {
  return (
    <p className={clsx('small', styles.byline)}>
      {author && <span>{author}</span>}
      {date && <time dateTime={date}>{dateText}</time>}
      <span>{readTime}</span>
      {children}
    </p>
  );
}
