import { violations } from '../support/axe';
import { content } from '../support/content';
import { BUDGET, firstLoad } from '../support/weight';
import { expect, test } from './fixtures';

const staying = content.routes.filter(
  ({ template, path, canonical }) =>
    path === canonical && !['redirect', 'not-found'].includes(template),
);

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
    expect(outside).toEqual([]);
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
