import { content } from '../support/content';
import { expect, hydrated, test } from './fixtures';

function viewsOf(page) {
  const views = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/api/analytics/pageview')) views.push(request.postDataJSON());
  });
  return views;
}

test("each navigation sends one view, with the new page's title", async ({ page, open }) => {
  const views = viewsOf(page);
  await open('/blog/?utm_source=ad&email=a@example.com');
  const blog = await page.title();
  await page.getByRole('searchbox').fill('red');
  await expect(page).toHaveURL(/=red/);
  await page.evaluate(() => (location.hash = 'main'));

  await page.locator('footer a[href="/terms-of-service/"]').click();
  await expect(page).not.toHaveTitle(blog);
  const terms = await page.title();
  await page.goBack();

  await expect
    .poll(() => views)
    .toMatchObject([
      {
        page: '/blog/?utm_source=ad',
        title: blog,
        keywords: expect.arrayContaining(content.site.keywords),
      },
      { page: '/terms-of-service/', title: terms },
      { page: expect.stringMatching(/^\/blog\/\?.*=red/), title: blog },
    ]);
});

test('a redirect page sends its view before it leaves', async ({ page, site }) => {
  const views = viewsOf(page);
  await page.goto(`${site.url}/pentest/`, { waitUntil: 'commit' });
  await page.waitForURL(`${content.site.appUrl}/**`);
  expect(views).toMatchObject([{ page: '/pentest/', category: 'penetration-testing' }]);
});

const tags = '?utm_campaign=spring&utm_source=Google+Ads';
const advert = '?utm_source=Google%20Ads&utm_campaign=spring';
const TERMS = 'footer a[href="/terms-of-service/"]';

test('a visit keeps its origin through a full page load and in a new tab', async ({
  page,
  context,
  site,
}) => {
  const views = viewsOf(context);
  await page.goto(`${site.url}/blog/${advert}`, { referer: 'https://search.example/' });
  await expect.poll(() => views).toHaveLength(1);
  // As a link does in a tab that has been open for a while.
  await page.evaluate(() => location.assign('/'));
  await expect.poll(() => views).toHaveLength(2);
  await hydrated(page);
  await page.locator(TERMS).click({ modifiers: ['ControlOrMeta'] });

  const view = (path, begins) => ({
    page: expect.stringMatching(`^${path}(\\?|$)`),
    referrer: 'https://search.example/',
    visit: { entry: '/blog/', tags, begins },
  });
  await expect
    .poll(() => views)
    .toMatchObject([view('/blog/', true), view('/', false), view('/terms-of-service/', false)]);
  expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
});

test('the campaign goes on to the app’s login', async ({ page, open }) => {
  await open(`/blog/${advert}`);
  await page.locator(TERMS).click();
  await page.waitForURL('**/terms-of-service/');
  await page.locator(`header a[href^="${content.site.loginUrl}"]:visible`).first().click();
  await expect(page).toHaveURL(content.site.loginUrl + tags);
});

test('a dead address counts once, as missing', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/404/);
  const views = viewsOf(page);
  await page.goto(`${site.url}/gone/${advert}`);
  await page.waitForURL(`${site.url}/${advert}`);
  await page.locator(TERMS).click();
  await expect
    .poll(() => views)
    .toMatchObject([
      { page: `/gone/${advert}`, visit: { entry: '/gone/', tags, begins: true, missing: true } },
      { page: '/terms-of-service/', visit: { entry: '/gone/', begins: false, missing: false } },
    ]);
});
