import { gzipSync } from 'node:zlib';
import { hydrated } from './hydrated';

export const BUDGET = { script: 95_000, total: 220_000 };

/** Gzipped bytes of all that a first visit fetches from the site, lazy chunks and fonts included. */
export async function firstLoad(page, url) {
  const fetched = [];
  const record = (response) => {
    if (response.url().startsWith(new URL(url).origin) && response.status() === 200) {
      const script = response.request().resourceType() === 'script';
      const packed = /font|image\/(?!svg)/.test(response.headers()['content-type']);
      fetched.push(
        response
          .body()
          .then((body) => ({ script, bytes: packed ? body.length : gzipSync(body).length })),
      );
    }
  };
  page.on('response', record);
  await page.goto(url);
  await hydrated(page);
  await page.waitForLoadState('networkidle');
  page.off('response', record);

  const files = await Promise.all(fetched);
  const sum = (list) => list.reduce((total, { bytes }) => total + bytes, 0);
  return { script: sum(files.filter(({ script }) => script)), total: sum(files) };
}
