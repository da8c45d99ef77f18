import type { RouteMatchCallback, WorkboxPlugin } from 'workbox-core';

export interface Workbox {
  core: typeof import('workbox-core');
  routing: typeof import('workbox-routing');
  strategies: typeof import('workbox-strategies');
  precaching: typeof import('workbox-precaching');
  expiration: typeof import('workbox-expiration');
}

/** Every path here has the site's prefix. */
export interface WorkerSettings {
  cachePrefix: string;
  home: string;
  hashedFolders: string[];
  /** Folders of the back end and the app. */
  otherFolders: string[];
  offlinePage: { url: string; revision: string };
}

/** The service worker. The build copies this function's text, so it can use nothing around it. */
export function runWorker(workbox: Workbox, settings: WorkerSettings) {
  const { core, routing, strategies, precaching, expiration } = workbox;
  const { cachePrefix, home, hashedFolders, otherFolders, offlinePage } = settings;

  const inAny = (folders: string[], url: URL) => folders.some((at) => url.pathname.startsWith(at));
  const ours =
    (matches: RouteMatchCallback): RouteMatchCallback =>
    (asked) =>
      asked.sameOrigin &&
      inAny([home], asked.url) &&
      !inAny(otherFolders, asked.url) &&
      matches(asked);

  const freshest: WorkboxPlugin = {
    // GitHub Pages would let the browser reuse a page for ten minutes.
    requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
    // A query never changes a static file, and may hold a token. A typed address may lack its slash.
    cacheKeyWillBeUsed: async ({ request }) =>
      request.url.replace(/[?#].*/, '').replace(/\/[^/.]+$/, '$&/'),
  };
  const onlyPublic: WorkboxPlugin = {
    // A new Response forgets the address, and the query with it.
    cacheWillUpdate: async ({ response }) =>
      response.status === 200 &&
      !response.redirected &&
      !/no-store|private/.test(response.headers.get('cache-control') ?? '')
        ? new Response(response.body, response)
        : null,
  };
  const cache = (name: string, maxEntries: number, ...plugins: WorkboxPlugin[]) => ({
    cacheName: cachePrefix + name,
    matchOptions: { ignoreVary: true },
    plugins: [
      ...plugins,
      onlyPublic,
      new expiration.ExpirationPlugin({ maxEntries, purgeOnQuotaError: true }),
    ],
  });

  core.setCacheNameDetails({ prefix: cachePrefix });
  core.clientsClaim();
  precaching.precache([offlinePage]);
  const fallback = new precaching.PrecacheFallbackPlugin({ fallbackURL: offlinePage.url });

  routing.registerRoute(
    ours(({ url }) => inAny(hashedFolders, url)),
    new strategies.CacheFirst(cache('assets', 300)),
  );
  // These two have no time limit, since a slow network is no reason to show an old price.
  routing.registerRoute(
    ours(({ url }) => /\.(json|svg|png|webmanifest)$/.test(url.pathname)),
    new strategies.NetworkFirst(cache('data', 300, freshest)),
  );
  routing.registerRoute(
    ours(
      ({ url, request }) =>
        url.pathname.endsWith('/') || (request.mode === 'navigate' && !url.pathname.includes('.')),
    ),
    new strategies.NetworkFirst(cache('pages', 100, freshest, fallback)),
  );
}
