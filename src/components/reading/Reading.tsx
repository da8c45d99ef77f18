import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useSite } from '../use-site';
import * as styles from './Reading.module.css';

interface Props {
  /** Sanitised by the build. */
  html: string;
  contents: readonly Queries.Heading[];
  /** Tells this contents list from others on the same page. */
  name?: string;
  /** Stands above the text. */
  children?: ReactNode;
}

/** Running text with its contents list beside it. */
export function Reading({ html, contents, name, children }: Props) {
  const label = useSite().wording.reading.contents;

  return (
    <div className={styles.reading}>
      {contents.length > 1 && (
        <nav
          className={clsx(styles.contents, 'no-print')}
          aria-label={name ? `${label}: ${name}` : label}
        >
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
      <div className={styles.text}>
        {children}
        <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
      </div>
    </div>
  );
}
