import axe from 'axe-core';

/** What axe finds on a page as it stands, under WCAG 2.2 AA and its own best practices. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
  );
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}
