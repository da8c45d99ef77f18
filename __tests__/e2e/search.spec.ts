import { violations } from '../support/axe';
import { content } from '../support/content';
import { hostile } from '../support/hostile';
import { expect, test } from './fixtures';

// The hosted build is under a sub-path.
test.use({ build: 'hosted' });

const words = content.wording.search;
const INDEX = '**/pagefind/catalogue.json';

function searchOf(page) {
  const dialog = page.getByRole('dialog', { name: words.open });
  return {
    dialog,
    button: page.getByRole('banner').getByRole('button', { name: words.open, exact: true }),
    field: dialog.getByLabel(words.field),
    status: dialog.getByRole('status'),
    options: dialog.getByRole('option'),
  };
}

test('the keyboard opens the search, moves through results and follows one', async ({
  page,
  open,
  site,
}) => {
  const { dialog, field, status, options } = searchOf(page);
  const fetched = [];
  page.on('request', (request) => request.url().includes('/pagefind/') && fetched.push(request));
  await open('/');
  expect(fetched).toEqual([]);

  await page.keyboard.press('ControlOrMeta+k');
  await expect(status).toHaveText(words.hint);
  await page.keyboard.type(content.site.name);
  await expect(status).toHaveText(/\d/);
  await page.keyboard.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expect(options.last()).toBeInViewport();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(field).toHaveAttribute(
    'aria-activedescendant',
    await options.nth(1).getAttribute('id'),
  );
  expect(await violations(page)).toEqual([]);

  const target = new URL(await options.nth(1).getAttribute('href'), site.url).href;
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(target);
  await expect(dialog).toBeHidden();

  await page.keyboard.press('Meta+k');
  await expect(options.first()).toBeVisible();
  expect(fetched.filter((request) => request.url().includes('/pagefind.js'))).toHaveLength(1);
});

test('before hydration it opens and closes, and keeps what is typed', async ({ page, site }) => {
  const { dialog, button, field, options } = searchOf(page);
  const held = [];
  await page.route('**/*.js', (route) => held.push(route));
  await page.goto(`${site.url}/`, { waitUntil: 'domcontentloaded' });
  await button.click();
  await dialog.getByRole('button', { name: words.close }).click();
  await expect(dialog).toBeHidden();

  await button.click();
  await page.keyboard.type('Enterprise');
  await page.unroute('**/*.js');
  await expect(options.first()).toBeVisible();
  await page.keyboard.type(' plan');
  await expect(field).toHaveValue('Enterprise plan');
});

test('an Enter before hydration opens the first result', async ({ page, site }) => {
  await page.route('**/*.js', () => {});
  await page.goto(`${site.url}/blog/`, { waitUntil: 'domcontentloaded' });
  await searchOf(page).button.click();
  await page.keyboard.type('Why choose Plover');
  await page.keyboard.press('Enter');
  await page.unroute('**/*.js');
  await expect(page).toHaveURL(/\/why-plover\//);
});

test('on a phone, what is typed survives a slow load and a failed one', async ({
  page,
  open,
  expectedErrors,
}) => {
  const { dialog, button, field, status } = searchOf(page);
  expectedErrors.push(/catalogue/);
  await page.setViewportSize({ width: 390, height: 780 });
  await open('/');
  const held = new Promise((hold) => void page.route(INDEX, hold, { times: 1 }));

  await button.click();
  await page.keyboard.type('qqqqxxxx');
  await expect(status).toHaveText(words.loading);
  await (await held).fulfill({ status: 503 });
  await expect(status).toHaveText(words.failed);
  expect(await violations(page)).toEqual([]);

  const retry = dialog.getByRole('button', { name: words.retry });
  await page.keyboard.press('Shift+Tab');
  await expect(retry).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(field).toBeFocused();

  await retry.click();
  await expect(status).toHaveText(words.empty.replace('{query}', 'qqqqxxxx'));
  await expect(field).toBeFocused();
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(button).toBeFocused();
  await button.click();
  await page.mouse.move(195, 700);
  await page.mouse.wheel(0, 500);
  await page.mouse.click(195, 700);
  await expect(dialog).toBeHidden();
  await expect(button).toBeFocused();
  expect(await page.evaluate('scrollY')).toBe(0);
});

/** The marked words that are on screen. */
const marked = (page) =>
  page.evaluate(() => {
    const shown = [...(CSS.highlights.get('search') ?? [])].filter((range) => {
      const { top, bottom } = range.getBoundingClientRect();
      return (
        range.startContainer.parentElement.checkVisibility() && top >= 0 && bottom <= innerHeight
      );
    });
    return [...new Set(shown.map(String))];
  });

async function follow(page, query) {
  const { button, field, dialog } = searchOf(page);
  await button.click();
  await field.fill(query);
  await field.press('Enter');
  await expect(dialog).toBeHidden();
}

test('a result opens its documentation tab at its heading, with the words marked', async ({
  page,
  open,
}) => {
  await open('/documentation/');
  // From that same page, and then from its address alone.
  for (const arrive of [() => follow(page, 'providers part 3'), () => page.reload()]) {
    await arrive();
    await expect(page.getByRole('tab', { name: 'AI Setup' })).toHaveAttribute(
      'aria-selected',
      'true',
    );
    await expect(page.getByRole('heading', { name: 'Providers, part 3' })).toBeInViewport();
    await expect
      .poll(() => marked(page))
      .toEqual(expect.arrayContaining(['Providers', 'part', '3']));
  }
});

test('on a phone, a result opens the question or shows the plan that matched', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await open('/about/');
  await follow(page, 'send a reminder before it ends');
  await expect(page.locator('#faq').getByText('We send a reminder')).toBeInViewport();
  await expect.poll(() => marked(page)).toContain('reminder');
  await follow(page, 'Enterprise plan');
  await expect(page.getByRole('heading', { name: 'Enterprise', exact: true })).toBeInViewport();
  await follow(page, 'Pro plan');
  await expect(page.locator('[data-plan=pro]')).toBeInViewport({ ratio: 1 });
});

test('plans and the way into the app are found by the words that people use', async ({
  page,
  open,
}) => {
  const { button, field, options } = searchOf(page);
  await open('/');
  await button.click();
  for (const [query, shown, address] of [
    ['Pro plan', /^Pro .*149\.99/, /#pricing:pro$/],
    ['login', /^Login/, /^\/site\/login\//],
    ['cost', /month/, /#pricing\b/],
  ]) {
    await field.fill(query);
    await expect(options.first()).toHaveText(shown);
    await expect(options.first()).toHaveAttribute('href', address);
  }
});

test('Enter is kept while the index loads, unless the visitor types on', async ({ page, open }) => {
  const { button, status, options, dialog } = searchOf(page);
  for (const more of ['', 's']) {
    await open('/about/');
    const held = new Promise((hold) => void page.route(INDEX, hold, { times: 1 }));
    await button.click();
    await page.keyboard.type(`ollama\n${more}`);
    await expect(status).toHaveText(words.loading);
    await (await held).continue();
    if (more) await expect(options.first()).toBeVisible();
    await expect(dialog).toBeVisible({ visible: !!more });
    await expect(page).toHaveURL(more ? /about/ : /highlight=ollama/);
  }
});

test('a hostile title is the same text in the search, the page, its data and the feed', async ({
  page,
  open,
  site,
}) => {
  const { button, field, options } = searchOf(page);
  const address = encodeURI(`https://www.example.com/site${hostile.path}`);
  const served = (url) => page.request.get(url.replace('https://www.example.com/site', site.url));
  const inXml = async (path, selector) =>
    page.evaluate(
      ([text, wanted]) =>
        [...new DOMParser().parseFromString(text, 'text/xml').querySelectorAll(wanted)].map(
          ({ textContent }) => textContent,
        ),
      [await (await served(site.url + path)).text(), selector],
    );

  await open('/');
  await button.click();
  await field.fill('zq الاختراق');
  await expect(options.locator('b')).toHaveText([hostile.title]);
  await options.click();

  // Once as the router shows the page, and once as it was built.
  for (const arrive of [() => page.waitForURL(/zq/), () => open(hostile.path)]) {
    await arrive();
    await expect(page.locator('h1')).toHaveText(hostile.title);
    await expect(page).toHaveTitle(
      `${hostile.title} | ${content.site.name} - ${content.site.tagline}`,
    );
    await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', address);
    const data = await page.locator('[type="application/ld+json"]').first().textContent();
    expect(JSON.parse(data)).toMatchObject({
      headline: hostile.title,
      description: hostile.excerpt,
    });
  }

  expect(await inXml('/rss.xml', 'item title')).toContain(hostile.title);
  expect(await inXml('/sitemap-index.xml', 'loc')).toEqual([
    'https://www.example.com/site/sitemap-0.xml',
  ]);
  expect(await inXml('/sitemap-0.xml', 'loc')).toContain(address);
  const card = await served(await page.locator('[property="og:image"]').getAttribute('content'));
  const png = await card.body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});
