import { withPrefix, type RouteUpdateArgs } from 'gatsby';
import { deployment } from '../../lib/deployment';
import { cameBack } from '../boot/scroll';
import { scrub, sitePath } from './addresses';
import { notePage, tagsIn } from './arrival';
import { categoryOf } from './category';
import { afterJoining, linkingPage } from './other-tabs';

function send(view: object) {
  const direct = deployment.backend === 'hosted' && !deployment.analyticsUrl;
  const address = direct
    ? `${deployment.supabaseUrl}/rest/v1/rpc/record_pageview`
    : deployment.analyticsUrl || withPrefix('/api/analytics/pageview');

  fetch(address, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(direct && { apikey: deployment.supabaseKey }),
    },
    body: JSON.stringify(direct ? { view } : view),
    // A redirect page is gone a moment later.
    keepalive: true,
    credentials: 'omit',
    // The header would repeat the parameters that the body leaves out.
    referrerPolicy: 'strict-origin',
  }).catch(() => undefined);
}

/** Where this page load came from. A link followed before any script ran still tells its campaign. */
function outside() {
  const own = linkingPage();
  return { query: tagsIn(scrub(own?.search ?? '')), referrer: own ? '' : scrub(document.referrer) };
}

let wasMissing = false;

/**
 * Counts one view for each navigation, but none for a move within a page.
 *
 * The title and keywords are already the new page's because Helmet runs with `defer={false}`.
 */
export function onRouteUpdate({ location, prevLocation }: RouteUpdateArgs) {
  const { pathname, search } = location;
  // A filter changes the query without the router, which learns of it at the next such move.
  if (pathname === prevLocation?.pathname && (search === prevLocation.search || cameBack())) return;

  const path = sitePath(pathname);
  // A dead address sends the browser home, which is not a second view.
  const sentHome = wasMissing && path === '/';
  const missing = (wasMissing = document.querySelector('[data-missing]') !== null);
  if (sentHome) return;

  const keywords = document.querySelector<HTMLMetaElement>('meta[name=keywords]')?.content;
  const view = {
    page: scrub(path + search),
    title: document.title,
    timestamp: new Date().toISOString(),
    userAgent: navigator.userAgent,
    keywords: keywords?.split(/, */) ?? [],
    category: categoryOf(path),
    language: navigator.language,
    screen: `${screen.width}x${screen.height}`,
    viewport: `${innerWidth}x${innerHeight}`,
  };
  afterJoining(() => {
    const { referrer, visit } = notePage(path, search, outside());
    const { globalPrivacyControl } = navigator as { globalPrivacyControl?: boolean };
    if (globalPrivacyControl || deployment.analyticsUrl === 'off') return;
    send({ ...view, referrer, visit: { ...visit, missing } });
  });
}
