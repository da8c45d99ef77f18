import type { ReactNode } from 'react';
import { Teasers, type Teaser } from '../../components/documents/Teasers';
import { useSite } from '../../components/use-site';
import * as styles from './Blog.module.css';

interface Props {
  featured: readonly Teaser[];
  posts: readonly Teaser[];
  heading: string;
  children?: ReactNode;
}

/** The featured block and the grid. */
export function Posts({ featured, posts, heading, children }: Props) {
  const words = useSite().wording.reading;
  return (
    <>
      {featured.length > 0 && (
        <section className={styles.block}>
          <h2>{words.featured}</h2>
          <Teasers large documents={featured} action={words.readMore} />
        </section>
      )}
      {posts.length > 0 && (
        <section className={styles.block}>
          <h2>{heading}</h2>
          <Teasers documents={posts} action={words.readMore} />
          {children}
        </section>
      )}
    </>
  );
}
