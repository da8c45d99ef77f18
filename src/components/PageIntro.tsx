import clsx from 'clsx';
import type { ReactNode } from 'react';
import * as styles from './PageIntro.module.css';

interface Props {
  above?: ReactNode;
  heading: string;
  text?: ReactNode;
  children?: ReactNode;
}

/** The top of a page that has no hero: its `h1`, an introduction, and whatever follows them. */
export function PageIntro({ above, heading, text, children }: Props) {
  return (
    <header className={styles.intro}>
      <div className={clsx('container', 'stack')}>
        {above}
        <h1 dir="auto">{heading}</h1>
        {text && <p className="lead">{text}</p>}
        {children}
      </div>
    </header>
  );
}
