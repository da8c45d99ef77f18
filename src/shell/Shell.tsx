import type { ReactNode } from 'react';
import { useCategories } from '../features/analytics/category';
import { useCampaignLinks } from '../features/analytics/to-app';
import { CopyButtons } from '../features/copy/CopyButtons';
import { useWorker } from '../features/offline/register';
import { headOptions } from '../components/Head';
import { onDemand } from '../components/on-demand';
import { useSite } from '../components/use-site';
import { Announcement } from './Announcement';
import { Footer } from './Footer';
import { Header } from './Header';
import type { VersionsProps } from './Languages';
import * as styles from './Shell.module.css';
import { useOutsideScripts } from './use-outside-scripts';

const SiteHead = onDemand(() => import('./SiteHead').then((code) => code.SiteHead), headOptions);

/** What stands around every page, and stays mounted from one to the next. */
export function Shell({ children, versions }: VersionsProps & { children: ReactNode }) {
  const { pageCategories, wording } = useSite();
  useWorker();
  useCampaignLinks();
  useOutsideScripts();
  useCategories(pageCategories);

  return (
    <div className={styles.shell}>
      <SiteHead />
      <a href="#main" className={styles.skip}>
        {wording.shell.skip}
      </a>
      <Header versions={versions} />
      <Announcement />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer />
      <CopyButtons />
    </div>
  );
}
