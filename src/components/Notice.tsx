import type { ReactNode } from 'react';
import * as styles from './Notice.module.css';

/** A short message in the middle of an otherwise empty page or list. */
export function Notice({ children }: { children: ReactNode }) {
  return <div className={styles.notice}>{children}</div>;
}
