import type { ReactNode } from 'react';
import { DocumentCards } from '../../components/reading/DocumentCards';
import { useSite } from '../../components/use-site';
import type { Card } from '../../content/views/cards';
import * as styles from './Blog.module.css';

interface Props {
  featured: Card[];
  cards: Card[];
  heading: string;
  children?: ReactNode;
}

/** The featured block and the grid. */
export function Posts({ featured, cards, heading, children }: Props) {
  const words = useSite().wording.reading;
  return (
    <>
      {featured.length > 0 && (
        <section className={styles.block}>
          <h2>{words.featured}</h2>
          <DocumentCards large cards={featured} action={words.readMore} />
        </section>
      )}
      {cards.length > 0 && (
        <section className={styles.block}>
          <h2>{heading}</h2>
          <DocumentCards cards={cards} action={words.readMore} />
          {children}
        </section>
      )}
    </>
  );
}
