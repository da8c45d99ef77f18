/**
 * What the browser knows of the settings. Gatsby replaces each `process.env.GATSBY_*` at build time.
 * Code that must be absent from a production build tests `process.env.GATSBY_BACKEND` directly, so
 * that webpack drops the branch and the chunk behind it.
 */
export type Mode = 'demo' | 'local' | 'hosted';

export const deployment = {
  backend: (process.env.GATSBY_BACKEND ?? 'demo') as Mode,
  /** Empty in local mode, where the back end answers at the site's own origin and path prefix. */
  supabaseUrl: process.env.GATSBY_SUPABASE_URL ?? '',
  supabaseKey: process.env.GATSBY_PUBLIC_KEY ?? '',
  cookieDomain: process.env.GATSBY_AUTH_COOKIE_DOMAIN ?? '',
  analyticsUrl: process.env.GATSBY_ANALYTICS_URL ?? '',
  stripeButtonId: process.env.GATSBY_STRIPE_BUY_BUTTON_ID ?? '',
  stripeKey: process.env.GATSBY_STRIPE_PUBLISHABLE_KEY ?? '',
};
