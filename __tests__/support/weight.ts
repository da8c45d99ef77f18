import { gzipSync } from 'node:zlib';
import { hydrated } from './hydrated';

export const BUDGET = { script: 95_000, total: 220_000 };

async function weigh(response) {
  const body = await response.body();
  const packed = /font|image\/(?!svg)/.test(response.headers()['content-type']);
  return {
    script: response.request().resourceType() === 'script',
    bytes: packed ? body.length : gzipSync(body).length,
  };
}

/** Gzipped bytes of all that a first visit fetches from the site, lazy chunks and fonts included. */
export async function firstLoad(page, url, { ready = hydrated } = {}) {
  const responses = [];
  const record = (response) => responses.push(response);
  page.on('response', record);
  const document = await page.goto(url);
  await ready(page);
  await page.waitForLoadState('networkidle');
  page.off('response', record);

  const files = await Promise.all(
    responses
      // Any before the document belong to the page that the tab showed last.
      .slice(responses.indexOf(document))
      .filter((each) => each.url().startsWith(new URL(url).origin) && each.status() === 200)
      .map(weigh),
  );
  const sum = (list) => list.reduce((total, { bytes }) => total + bytes, 0);
  return { script: sum(files.filter(({ script }) => script)), total: sum(files) };
}
