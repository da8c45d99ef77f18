import type { GatsbyBrowser } from 'gatsby';
import { ToastProvider } from '../../features/toasts/ToastProvider';
import { Shell } from './Shell';

// gatsby-browser and gatsby-ssr both export these, so that the two trees always match.

export const wrapRootElement: GatsbyBrowser['wrapRootElement'] = ({ element }) => (
  <ToastProvider>{element}</ToastProvider>
);

export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = ({ element, props }) => (
  // The key gives each address fresh state, even where two pages share a template.
  <Shell>
    <div key={props.path}>{element}</div>
  </Shell>
);
