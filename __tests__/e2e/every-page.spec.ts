import { startServer } from '../../src/server/server';
import { serveSite } from '../../src/server/static';
import { pathPrefixOf } from '../../src/settings';
import { anySite, shipped } from '../support/any-site';
import { violations } from '../support/axe';
import { BUDGET, firstLoad } from '../support/weight';
import { expect, test as base } from './fixtures';

const { content, publicFolder: root } = anySite;
const prefix = pathPrefixOf(content.site.url);

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
    async ({}, provide) => {
      const server = await startServer({ port: 0, prefix, pages: serveSite({ root, prefix }) });
      await provide({ url: new URL(server.url).origin + prefix });
      await server.close();
    },
    { scope: 'worker' },
  ],
});

const isFiller = (path) => !shipped && /\/(note-|town-|zz)/.test(path);
// The pages of categories and tags hold nothing of their own, so the first stands for them all.
const repeats = content.routes
  .filter(({ template, feed }) => template === 'listing' && !feed)
  .slice(1);
const unsampled = Object.entries(content.records).flatMap(([kind, records]) =>
  process.env.TEST_SAMPLE && kind !== 'page' ? records.slice(3).map(({ file }) => file) : [],
);
const staying = content.routes
  .filter(
    ({ template, path, canonical }) =>
      path === canonical && !['redirect', 'not-found'].includes(template) && !isFiller(path),
  )
  .filter((route) => !repeats.includes(route) && !unsampled.includes(route.file));

// The fixtures also fail a test on any console error, which covers hydration and the CSP.
for (const { path } of staying) {
  test(`${path} hydrates within budget, passes axe and fits 320 px`, async ({
    page,
    site,
    outside,
  }) => {
    const weight = await firstLoad(page, site.url + path);
    expect(weight.script).toBeLessThanOrEqual(BUDGET.script);
    expect(weight.total).toBeLessThanOrEqual(BUDGET.total);
    // An editor may show a picture from another site.
    if (!shipped) expect(outside).toEqual([]);
    // A skippable block clips what overflows it, which would hide it from the checks below.
    await page.addStyleTag({ content: '.skippable { content-visibility: visible !important }' });
    expect(await violations(page)).toEqual([]);

    // 640 px is 1280 px at 200% zoom.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 700 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
