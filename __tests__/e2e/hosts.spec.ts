import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { builds } from '../support/builds';
import { content } from '../support/content';
import { filesIn } from '../support/files';
import { checkHost, smallSite } from '../support/hosts';
import { nginx, underNginx } from '../support/nginx';
import { expect, hydrated, test } from './fixtures';

const root = join(builds.hosted.folder, 'public');
const read = (name) => readFileSync(join(root, name), 'utf8');

test.use({ build: 'hosted' });

test.describe('nginx', () => {
  test.skip(!nginx && !process.env.CI, 'Install nginx to test the include that the build writes.');

  test('serves a real build under its sub-path', ({ page }) =>
    underNginx(root, async (origin) => {
      await checkHost(origin, root);
      await page.goto(`${origin}/site?from=mail`);
      await hydrated(page);
      await expect(page).toHaveURL(`${origin}/site/?from=mail`);
    }));

  test('serves awkward addresses at the root', async () => {
    const site = smallSite();
    await underNginx(site.root, (origin) => checkHost(origin, site.root));
    rmSync(site.project, { recursive: true });
  });
});

test('the local server treats a real build as a host does', ({ site }) =>
  checkHost(new URL(site.url).origin, root));

for (const carrier of ['header', 'meta']) {
  test(`the ${carrier} policy alone runs our scripts and no other`, async ({
    page,
    site,
    open,
    expectedErrors,
  }) => {
    expectedErrors.push(/inline script.*Content Security Policy/s);
    await page.route(`${site.url}/`, async (route) => {
      const response = await route.fetch();
      const html = (await response.text()).replace('</body>', '<script>window.ran = 1</script>$&');
      await route.fulfill(
        carrier === 'meta'
          ? { body: html, contentType: 'text/html' }
          : { response, body: html.replace(/<meta http-equiv="Content-Security-Policy".*?>/, '') },
      );
    });
    await open('/');
    expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  });
}

test('the build holds no source map and no secret', () => {
  const secret = builds.hosted.settings.SUPABASE_SECRET_KEY;
  const leaks = (name) =>
    name.endsWith('.map') || new RegExp(`[#@] sourceMappingURL=|${secret}`).test(read(name));
  expect(filesIn(root).filter(leaks)).toEqual([]);
});

test.describe('under a sub-path', () => {
  const HOME = builds.hosted.settings.SITE_URL;

  /** What a file refers to on this site, as a path from the origin. */
  function referencesIn(name) {
    const text = read(name);
    const absolute = text.matchAll(/https:\/\/www\.example\.com([^\s"'<>)\\]*)/g);
    const rooted = text.matchAll(
      /(?:\b(?:href|src|srcset|action)=\\?"|url\(|url=|"(?:src|start_url|scope)": ?"|\dw, )(\/(?!\/)[^\s"')\\]*)/gi,
    );
    return [...absolute, ...rooted].map(([, path]) => decodeURI(path.replace(/[?#].*/, '')));
  }

  test('every link, asset, canonical and feed entry has the prefix and exists', () => {
    const names = filesIn(root).filter((name) =>
      /(?<!LICENSE)\.(html|xml|txt|md|webmanifest|css|json)$/.test(name),
    );
    const references = new Map(names.flatMap((name) => referencesIn(name).map((to) => [to, name])));
    const exists = (path) =>
      path.startsWith('/site/') &&
      existsSync(join(root, path.slice('/site'.length).replace(/\/$/, '/index.html')));

    expect(references.size).toBeGreaterThan(content.routes.length / 2);
    expect([...references].filter(([path]) => !exists(path))).toEqual([]);
    expect(read('index.html')).toContain(`rel="canonical" href="${HOME}"`);
    expect(read('rss.xml')).toContain(HOME + content.records.post[0].path.slice(1));
  });

  test('each kind of page starts without a request outside the prefix', async ({
    page,
    site,
    open,
  }) => {
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    const staying = content.routes.filter(({ template }) => !/redirect|not-found/.test(template));
    for (const path of new Map(staying.map(({ template, path }) => [template, path])).values())
      await open(path);

    const own = requested.filter((url) => url.startsWith(new URL(site.url).origin));
    expect(own.filter((url) => !url.startsWith(`${site.url}/`))).toEqual([]);
  });

  test("a redirect's page does the rule's work on a host with no rules", async ({ page, site }) => {
    const { path, redirect } = content.routes.find(({ redirect }) => redirect?.byHost);
    await page.goto(`${site.url}${path}?a=1#b`);
    await expect(page).toHaveURL(`${site.url}${redirect.to}?a=1#b`);

    await page.route(`${site.url}${path}?*`, (route) =>
      route.fulfill({ path: join(root, path, 'index.html') }),
    );
    await page.goto(`${site.url}${path}?a=2#c`);
    await expect(page).toHaveURL(`${site.url}${redirect.to}?a=2#c`);
  });
});
