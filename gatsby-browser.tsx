import type { GatsbyBrowser } from 'gatsby';
import './src/styles';
import { announceHydration } from './src/features/boot/hydration';

export { wrapPageElement, wrapRootElement } from './src/components/shell/Root';
export { onRouteUpdate } from './src/features/analytics/pageview';
export { replaceHydrateFunction } from './src/features/boot/hydration';

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = () => {
  announceHydration();
};

// Pages load on hover and focus, not merely because a link to them is on screen.
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;

// By the time of hydration the visitor may have scrolled, so only a navigation moves the page.
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = ({ prevRouterProps }) =>
  Boolean(prevRouterProps);
