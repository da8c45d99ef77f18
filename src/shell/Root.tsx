import type { GatsbyBrowser } from 'gatsby';
import { AuthProvider } from '../features/auth/AuthProvider';
import { ToastProvider } from '../features/toasts/ToastProvider';
import { Shell } from './Shell';

// gatsby-browser and gatsby-ssr both export these, so that the two trees always match.

export const wrapRootElement: GatsbyBrowser['wrapRootElement'] = ({ element }) => (
  <AuthProvider>
    <ToastProvider>{element}</ToastProvider>
  </AuthProvider>
);

export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = ({ element, props }) => (
  // The key gives each address fresh state, even where two pages share a template.
  <Shell>
    <div key={props.path}>{element}</div>
  </Shell>
);
