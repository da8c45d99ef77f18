import { violations } from '../support/axe';
import { content } from '../support/content';
import { hydrated } from '../support/hydrated';
import { expect, test } from './fixtures';

const {
  post: posts,
  doc: docs,
  guide: guides,
  'case-study': stories,
  resource: resources,
} = content.records;
const titles = (page) => page.locator('main article h3');

test.describe('the blog', () => {
  const [post] = posts;
  const search = (page) => page.getByPlaceholder('Search articles...');

  test('keeps search and category in the address, for Back and for sharing', async ({
    page,
    open,
    site,
  }) => {
    const category = content.blog.categories.find(({ slug }) => slug === post.category);
    await open('/about/');
    await open('/blog/');

    await page.getByRole('button', { name: category.name }).click();
    await expect(page).toHaveURL(`${site.url}/blog/?category=${category.slug}`);
    await search(page).pressSequentially(post.title.toUpperCase());
    await expect(titles(page)).toHaveText([post.title]);
    await expect
      .poll(() => new URL(page.url()).searchParams.get('q'))
      .toBe(post.title.toUpperCase());
    await expect(search(page)).toBeFocused();

    await page.reload();
    await expect(titles(page)).toHaveText([post.title]);
    await expect(search(page)).toHaveValue(post.title.toUpperCase());
    // A filter is no step of history.
    await page.goBack();
    await expect(page).toHaveURL(`${site.url}/about/`);
  });

  test('has an empty state that clears the filters', async ({ page, open, site }) => {
    await open(`/blog/?q=zzzz&category=${post.category}`);
    await expect(page.getByText('No articles found matching your search.')).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Clear Filters' }).click();
    await expect(page).toHaveURL(`${site.url}/blog/`);
    await expect(page.getByRole('button', { name: 'All', exact: true })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await expect(search(page)).toHaveValue('');
  });

  test('keeps what was typed before hydration', async ({ page, site }) => {
    const scripts = [];
    await page.route('**/*.js', (route) => scripts.push(route));
    await page.goto(`${site.url}/blog/`, { waitUntil: 'domcontentloaded' });
    await search(page).fill(post.title);
    await page.unroute('**/*.js');
    await hydrated(page);
    await expect(titles(page)).toHaveText([post.title]);
  });
});

test.describe('documentation tabs', () => {
  const shown = (page) => page.getByRole('tabpanel');

  test('work by keyboard and can be linked, down to a heading', async ({ page, open, site }) => {
    await open('/documentation/');
    await expect(shown(page)).toHaveId(docs[0].slug);
    await page.getByRole('tab', { selected: true }).press('ArrowLeft');
    await expect(shown(page)).toHaveId(docs.at(-1).slug);
    await expect(page).toHaveURL(site.url + docs.at(-1).path);
    for (const { title } of docs.slice(1)) {
      await page.getByRole('tab', { name: title }).click();
      expect(await violations(page)).toEqual([]);
    }

    const heading = docs[2].headings.at(-1);
    await open('/about/');
    await open(`/documentation/#${heading.id}`);
    await expect(page.getByRole('tab', { selected: true })).toHaveText(docs[2].title);
    await expect(page.locator(`[id="${heading.id}"]`)).toBeInViewport();
  });

  test('open from a link on another page', async ({ page, open }) => {
    await open('/');
    await page.locator('a[href$="/documentation/#ai"]').click();
    await expect(shown(page)).toHaveId('ai');
    await expect(shown(page)).toBeInViewport();
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('are all readable', async ({ page, site }) => {
      await page.goto(`${site.url}/documentation/`);
      await expect(shown(page)).toHaveCount(docs.length);
    });
  });
});

test('copy buttons copy, and confirm for two seconds', async ({ page, open, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const path of ['/cli/', '/documentation/']) {
    await open(path);
    const block = page.locator('.code-block').first();
    await block.getByRole('button').click();
    await expect(block.getByRole('button')).toHaveAttribute('data-copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      await block.locator('pre').textContent(),
    );
  }
  await expect(page.locator('[data-copied]')).toHaveCount(0);
});

test('guides filter by level and case studies by industry', async ({ page, open }) => {
  await open('/resources/guides/');
  await page.getByRole('button', { name: guides[0].level }).click();
  await expect(page.locator('main li a[href*="/guides/"]')).toHaveCount(
    guides.filter(({ level }) => level === guides[0].level).length,
  );

  await open('/resources/case-studies/');
  await page.getByRole('button', { name: stories[0].industry }).click();
  await expect(titles(page)).toHaveText(
    stories.filter(({ industry }) => industry === stories[0].industry).map(({ title }) => title),
  );
});

test('only a resource with a file has a Download button, and it downloads', async ({
  page,
  open,
}) => {
  const withFile = resources.filter(({ download }) => download);
  await open('/resources/');
  const buttons = page.getByRole('link', { name: 'Download Now' });
  await expect(buttons).toHaveCount(withFile.length);
  const [download] = await Promise.all([page.waitForEvent('download'), buttons.first().click()]);
  expect(withFile[0].download).toContain(download.suggestedFilename());
  expect(await download.failure()).toBeNull();
});

test('a post prints dark on white, without the site around it', async ({ page, open }) => {
  await open(posts[0].path);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('.prose')).toBeVisible();
});
