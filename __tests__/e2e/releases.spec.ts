import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builds } from '../support/builds';
import { content } from '../support/content';
import { filesIn } from '../support/files';
import { at, build, NEW_PRICE } from '../support/releases';
import { expect, hydrated } from './fixtures';
import { follow, saved, test } from './with-worker';

const OLD_PRICE = String(content.plans.light.price);
const { path: somePage } = content.records.country[0];
const otherCode = join(builds.local.folder, 'public');

const digests = (folder) =>
  Object.fromEntries(
    filesIn(at(folder)).map((name) => [
      name,
      createHash('sha1')
        .update(readFileSync(at(folder, name)))
        .digest('hex'),
    ]),
  );

test('a warm rebuild gives the same files as a clean one', () => {
  expect(existsSync(at('.cache/from-the-clean-build'))).toBe(true);
  for (const name of ['rss.xml', 'sitemap-0.xml', 'search-index.json', 'blog/index.html']) {
    const changed = readFileSync(at('changed', name), 'utf8');
    expect(new Set(changed.match(/zz(added|deleted|withdrawn)/g)), name).toEqual(
      new Set(['zzdeleted', 'zzwithdrawn']),
    );
  }
  expect(readFileSync(at('changed/blog/zzedited/index.html'), 'utf8')).toContain('zzerased');
  expect(digests('public')).toEqual(digests('clean'));
});

test('after an interrupted build, the next starts with none of its pages or notes', () => {
  const files = filesIn(at('restarted'));
  expect(files).not.toEqual([]);
  expect(files.filter((name) => /^public\/|from-the-clean-build/.test(name))).toEqual([]);
});

test('a mistake in the content fails the build before it touches the site', async () => {
  const before = digests('public');
  const broken = at('content/blog/zzbroken.md');
  writeFileSync(broken, '---\ndate: 2025-02-31\n---\n');
  await expect(build().finally(() => rmSync(broken))).rejects.toThrow(
    /zzbroken\.md:\d+:\d+: error/,
  );
  expect(digests('public')).toEqual(before);
});

/** Opens a path, and counts the documents that the tab loads from then on. */
async function openTab(page, url) {
  await page.goto(url);
  await saved(page);
  const loads = { count: 0 };
  page.on('domcontentloaded', () => loads.count++);
  return loads;
}
const goHome = (page) => page.locator('header a[href="/"]').first().click();

test('a returning visitor sees the new price, and then has it offline', async ({ page, host }) => {
  host.serve(at('clean'));
  await openTab(page, `${host.origin}/`);
  await expect(page.getByRole('main')).toContainText(OLD_PRICE);

  host.serve(at('changed'));
  expect(await (await page.goto(`${host.origin}/?again`)).text()).toContain(NEW_PRICE);
  await saved(page);
  await expect(page.getByRole('main')).toContainText(NEW_PRICE);

  await host.goDown();
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole('main')).toContainText(NEW_PRICE);
});

test('a tab open across a release of new code reloads once', async ({
  page,
  host,
  expectedErrors,
}) => {
  // The old page may ask for a script or styles that have gone before it learns of the release.
  expectedErrors.push(/404.*\/static\/.*\.(js|css)/, /Refused to execute script.*\/static\//);
  // That code was built for a back end, which this host lacks.
  expectedErrors.push(/405.*record_step/);
  host.serve(otherCode);
  const loads = await openTab(page, host.origin + somePage);

  host.serve(at('changed'));
  await goHome(page);
  await expect.poll(() => loads.count).toBe(1);
  await saved(page);
  await expect(page.getByRole('main')).toContainText(NEW_PRICE);
  await follow(page, somePage);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    content.site.url + somePage,
  );
  expect(loads.count).toBe(1);
});

const toSomePage = (page) => follow(page, somePage);
const stay = () => undefined;

for (const [way, leave, comeBack] of [
  ['a link', toSomePage, goHome],
  ['Back', toSomePage, (page) => page.goBack()],
  ['a link to the open page', stay, goHome],
  [
    'a link to a part of it',
    stay,
    (page) => page.locator('header a[href="/#pricing"]').first().click(),
  ],
]) {
  test(`after a release of new content, an old tab shows the new price on ${way}`, async ({
    page,
    host,
  }) => {
    host.serve(at('clean'));
    const loads = await openTab(page, `${host.origin}/`);
    await leave(page);
    // The address changes before the page arrives, and one that arrived late would be loaded afresh.
    await saved(page);
    expect(loads.count).toBe(0);

    host.serve(at('changed'));
    await page.clock.setSystemTime(Date.now() + 6 * 60_000);
    await comeBack(page);
    await expect(page.getByRole('main')).toContainText(NEW_PRICE);
    await hydrated(page);
    await toSomePage(page);
    expect(loads.count).toBe(1);
  });
}
