import type { ReactNode } from 'react';
import { CopyButtons } from '../features/copy/CopyButtons';
import { useSite } from '../components/use-site';
import { Footer } from './Footer';
import { Header } from './Header';
import * as styles from './Shell.module.css';
import { SiteHead } from './SiteHead';

/** What stands around every page, and stays mounted from one to the next. */
export function Shell({ children }: { children: ReactNode }) {
  return (
    <div className={styles.shell}>
      <SiteHead />
      <a href="#main" className={styles.skip}>
        {useSite().wording.shell.skip}
      </a>
      <Header />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer />
      <CopyButtons />
    </div>
  );
}
