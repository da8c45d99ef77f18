import axe from 'axe-core';

/** What axe finds on a page as it stands, under WCAG 2.2 AA and its own best practices. */
export async function violations(page, exclude = []) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async (exclude) => {
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
    return (await window.axe.run({ exclude }, options)).violations;
  }, exclude);
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
