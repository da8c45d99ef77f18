import type { GatsbyBrowser } from 'gatsby';
import './src/styles';
import { onRouteUpdate as countPageview } from './src/features/analytics/pageview';
import { announceHydration } from './src/features/boot/hydration';
import { measureAtOnce, measureWhenScrolled } from './src/features/boot/skippable';
import { keepPage, registerWorker } from './src/features/offline/register';
import { refreshStaleTab } from './src/features/offline/stale-tab';

export { wrapPageElement, wrapRootElement } from './src/shell/Root';
export { replaceHydrateFunction } from './src/features/boot/hydration';

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = () => {
  announceHydration();
  void measureWhenScrolled();
  registerWorker();
  refreshStaleTab();
};

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = (update) => {
  countPageview(update);
  keepPage(update);
};

// Pages load on hover and focus, not merely because a link to them is on screen.
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;

// By the time of hydration the visitor may have scrolled, and a quiet change of address (a filter)
// is not a new page, so only a real navigation moves the page.
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = ({
  prevRouterProps,
  routerProps,
}) => {
  const { pathname, state } = routerProps.location;
  const quiet =
    (state as { quiet?: boolean } | null)?.quiet && pathname === prevRouterProps?.location.pathname;
  if (!prevRouterProps || quiet) return false;
  measureAtOnce();
  return true;
};
