import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useSite } from '../use-site';
import * as styles from './Body.module.css';

interface Props {
  /** Sanitised by the build. */
  html: string;
  contents: readonly Queries.Heading[];
  /** Tells this contents list from others on the same page. */
  name?: string;
  /** Stands above the text. */
  children?: ReactNode;
  /** Stands under it. */
  after?: ReactNode;
  /** Stands above the contents list. */
  beside?: ReactNode;
}

/** Running text with its contents list beside it. */
export function Body({ html, contents, name, children, after, beside }: Props) {
  const label = useSite().wording.reading.contents;

  return (
    <div className={styles.body}>
      {(beside || contents.length > 1) && (
        <div className={clsx(styles.contents, 'stack', 'no-print')}>
          {beside}
          {contents.length > 1 && (
            <nav aria-label={name ? `${label}: ${name}` : label}>
              <p className="label">{label}</p>
              <ol>
                {contents.map(({ id, text }) => (
                  <li key={id}>
                    <a href={`#${id}`}>{text}</a>
                  </li>
                ))}
              </ol>
            </nav>
          )}
        </div>
      )}
      <div className={styles.text}>
        {children}
        <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
        {after}
      </div>
    </div>
  );
}
