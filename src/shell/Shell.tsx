import type { ReactNode } from 'react';
import { useCampaignLinks } from '../features/analytics/to-app';
import { CopyButtons } from '../features/copy/CopyButtons';
import { useWorker } from '../features/offline/register';
import { useSite } from '../components/use-site';
import { Footer } from './Footer';
import { Header } from './Header';
import { OutsideScripts } from './OutsideScripts';
import * as styles from './Shell.module.css';
import { SiteHead } from './SiteHead';

/** What stands around every page, and stays mounted from one to the next. */
export function Shell({ children }: { children: ReactNode }) {
  const { offline, wording } = useSite();
  useWorker(offline);
  useCampaignLinks();

  return (
    <div className={styles.shell}>
      <SiteHead />
      <a href="#main" className={styles.skip}>
        {wording.shell.skip}
      </a>
      <Header />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer />
      <CopyButtons />
      <OutsideScripts />
    </div>
  );
}
