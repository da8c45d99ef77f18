import type { GatsbyBrowser } from 'gatsby';
import './src/styles';
import { answerOtherTabs } from './src/features/analytics/other-tabs';
import { onRouteUpdate as countPageview } from './src/features/analytics/pageview';
import { announceHydration } from './src/features/boot/hydration';
import { keepPlaces, scrollOnArrival } from './src/features/boot/places';
import { measureWhenScrolled } from './src/features/boot/skippable';
import { keepPage } from './src/features/offline/register';
import { refreshStaleTab, reloadIfStale } from './src/features/offline/stale-tab';
import { markSearchedWords } from './src/features/search/arrival';

export { wrapPageElement, wrapRootElement } from './src/shell/Root';
export { replaceHydrateFunction } from './src/features/boot/hydration';

export const onClientEntry: GatsbyBrowser['onClientEntry'] = keepPlaces;

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = () => {
  announceHydration();
  answerOtherTabs();
  void measureWhenScrolled();
  refreshStaleTab();
};

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = (update) => {
  scrollOnArrival(update);
  if (reloadIfStale(update)) return;
  countPageview(update);
  keepPage(update);
  markSearchedWords();
};

// Pages load on hover and focus, not merely because a link to them is on screen.
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;

// `scrollOnArrival` does it.
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = () => false;
