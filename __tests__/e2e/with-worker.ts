import { startServer } from '../../src/server/server';
import { serveSite } from '../../src/server/static';
import { test as base, expect, hydrated } from './fixtures';

export const test = base.extend({
  serviceWorkers: 'allow',

  /** A host of the test's own, which can change release or go down at one address. */
  host: async ({ expectedErrors }, provide) => {
    let pages;
    const server = await startServer({
      port: 0,
      prefix: '',
      pages: (request, response) => pages(request, response),
    });
    await provide({
      origin: server.url,
      /** `answers` maps a path to a handler that takes the place of the build. */
      serve(root, { prefix = '', answers = {} } = {}) {
        const site = serveSite({ root, prefix });
        pages = (request, response) => (answers[request.url] ?? site)(request, response);
      },
      goDown() {
        expectedErrors.push(/net::ERR_|no-response/);
        return server.close();
      },
    });
    await server.close();
  },
});

/** The path and query of everything in the browser's caches. */
export const stored = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.replace(location.origin, ''));
  });

/** Waits until the worker has the open page and all that it loaded. */
export async function saved(page) {
  await hydrated(page);
  const needed = await page.evaluate(() => [
    location.pathname,
    ...performance
      .getEntriesByType('resource')
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => /\/(static|page-data)\//.test(path)),
  ]);
  await expect.poll(() => stored(page)).toEqual(expect.arrayContaining(needed));
}

/** Follows the footer's link to a path. */
export async function follow(page, path) {
  await page.locator(`footer a[href="${path}"]`).first().click();
  await page.waitForURL((url) => url.pathname === path);
}
