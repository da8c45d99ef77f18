import type { GatsbyBrowser, RouteUpdateArgs } from 'gatsby';
import './src/styles';
// From here, a first page that needs the sections' code fetches it beside its data, and not after.
import './src/sections/Sections';
import './src/sections/hero/HeroForm';
import { prepareForLinks } from './src/components/page-links';
import { answerOtherTabs } from './src/features/analytics/other-tabs';
import { onRouteUpdate as countPageview } from './src/features/analytics/pageview';
import { announceHydration } from './src/features/boot/hydration';
import { keepScroll, scrollOnArrival } from './src/features/boot/scroll';
import { measureWhenScrolled } from './src/features/boot/skippable';
import { keepPage } from './src/features/offline/register';
import { refreshStaleTab, reloadIfStale } from './src/features/offline/stale-tab';
import { markSearchedWords } from './src/features/search/arrival';

export { wrapPageElement, wrapRootElement } from './src/shell/Root';
export { replaceHydrateFunction } from './src/features/boot/hydration';

export const onClientEntry: GatsbyBrowser['onClientEntry'] = async () => {
  // Starting the scripts is a long task already, and a touch would wait for all of it.
  await new Promise((resolve) => setTimeout(resolve));
  keepScroll();
};

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = (gatsby) => {
  announceHydration();
  prepareForLinks(gatsby);
  answerOtherTabs();
  void measureWhenScrolled();
  refreshStaleTab();
  if (process.env.NODE_ENV === 'development')
    void import('./src/features/preview').then(({ showProblems }) => showProblems());
};

function noteArrival(update: RouteUpdateArgs) {
  countPageview(update);
  keepPage(update);
  markSearchedWords();
}

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = (update) => {
  scrollOnArrival(update);
  if (reloadIfStale(update)) return;
  // The same goes for the end of hydration.
  if (update.prevLocation) noteArrival(update);
  else setTimeout(noteArrival, 0, update);
};

// Pages load on hover and focus, not merely because a link to them is on screen.
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;
