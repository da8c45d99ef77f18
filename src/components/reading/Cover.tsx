import type { Card } from '../../content/views/cards';
import { Artwork } from '../Artwork';
import * as styles from './Cover.module.css';

interface Props {
  card: Card;
  /** Given on the document's own page, where the picture loads at once. */
  alt?: string;
}

/** A document's picture, or generated art where it has none. */
export function Cover({ card, alt }: Props) {
  const inList = alt === undefined;
  return (
    <div className={styles.cover}>
      {card.image ? (
        <img
          {...card.image}
          alt={alt ?? ''}
          sizes={`(min-width: 46rem) ${inList ? 30 : 43}rem, 100vw`}
          loading={inList ? 'lazy' : 'eager'}
        />
      ) : (
        <Artwork seed={card.path} icon={card.icon} />
      )}
    </div>
  );
}
