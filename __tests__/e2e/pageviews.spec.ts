import { content } from '../support/content';
import { expect, test } from './fixtures';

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
