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

  // Starting a tab takes as long as loading a page, so these tests share one. It has no cache, since
  // its requests are intercepted.
  tab: [
    async ({ browser }, provide) => {
      const context = await browser.newContext({
        serviceWorkers: 'block',
        reducedMotion: 'no-preference',
      });
      await provide(await context.newPage());
      await context.close();
    },
    { scope: 'worker' },
  ],
  context: ({ tab }, provide) => provide(tab.context()),
  page: async ({ tab }, provide) => {
    await tab.setViewportSize({ width: 1280, height: 720 });
    await provide(tab);
  },
});

/** The same on every page of a language, so axe looks at them on the first. */
const MENU_ITEMS = ':is(header, footer):not(main *) li';

const isFiller = (path) => !shipped && /\/(note-|town-|zz)/.test(path);
// The pages of categories and tags hold nothing of their own, so the first stands for them all.
const repeats = content.routes
  .filter(({ template, feed }) => template === 'listing' && !feed)
  .slice(1);
// Of the fixture site, one page stands for its kind, but for the plain pages, which all differ.
const unsampled = Object.entries(content.records).flatMap(([kind, records]) =>
  shipped || /^(page|article|post)$/.test(kind) ? [] : records.slice(1).map(({ file }) => file),
);
const isSecondary = ({ original, template }) =>
  !shipped && original && !/landing|article/.test(template);
const staying = content.routes
  .filter(
    ({ template, path, canonical }) =>
      path === canonical && !['redirect', 'not-found'].includes(template) && !isFiller(path),
  )
  .filter(
    (route) => !repeats.includes(route) && !unsampled.includes(route.file) && !isSecondary(route),
  );

// The fixtures also fail a test on any console error, which covers hydration and the CSP.
for (const { path, language } of staying) {
  const isFirst = staying.find((route) => route.language === language).path === path;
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
    expect(await violations(page, isFirst ? [] : [MENU_ITEMS])).toEqual([]);

    // 640 px is 1280 px at 200% zoom.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 700 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
