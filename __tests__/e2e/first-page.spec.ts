// A first page fetches only the code that it needs, and the rest comes with the first link.
import { content } from '../support/content';
import { expect, hydrated, test } from './fixtures';

test.use({ build: 'hosted' });

const READING = '/plain/';
const marks = { sections: 'data-pairs', form: 'data-honeypot', helmet: 'data-react-helmet' };

/** Gives a function that names the parts whose code the page has fetched. */
function watchCode(page) {
  const scripts = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.text()));
  return async () => {
    const code = (await Promise.all(scripts)).join();
    return Object.keys(marks).filter((part) => code.includes(marks[part]));
  };
}

const trialLink = (page) => page.locator('main a[href="/site/trial/"]').first();
const head = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('head > :is(title, meta, link[rel=canonical], [rel=manifest])')]
      .map((tag) => tag.content ?? tag.href ?? tag.text)
      .sort(),
  );

for (const [path, parts] of [
  [READING, []],
  [content.records.post[0].path, []],
  ['/trial/', ['form']],
  ['/atlas/', ['helmet']],
]) {
  test(`${path} fetches the code of ${parts.join(' and ') || 'no part'}`, async ({
    page,
    open,
  }) => {
    const fetched = watchCode(page);
    await open(path);
    expect(await fetched()).toEqual(parts);
    await expect(page.locator('link[rel=manifest]')).toBeAttached();
  });
}

test('a link in HTML that was left as built leads on without a reload, and Back returns', async ({
  page,
  open,
}) => {
  await open('/trial/');
  const trialHead = await head(page);
  await open(READING);
  const [builtHead, builtText] = [await head(page), await page.locator('main').textContent()];
  await page.evaluate('window.sameDocument = true');

  await trialLink(page).click();
  await expect(page.locator('[data-form]')).toBeVisible();
  expect(await head(page)).toEqual(trialHead);
  await page.goBack();
  await expect(page.locator('main')).toHaveText(builtText);
  expect(await head(page)).toEqual(builtHead);
  expect(await page.evaluate('window.sameDocument')).toBe(true);
});

test('a page is fetched when its link is hovered, and not because that is on screen', async ({
  page,
  open,
}) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(/page-data\/(.*)\/page-data/.exec(request.url())?.[1]),
  );
  await open(READING);
  expect(fetched.filter(Boolean)).toEqual(['plain']);
  await trialLink(page).hover();
  await expect.poll(() => fetched).toContain('trial');
});

test('a link to the open page is marked, and adds no step to Back', async ({ page, open }) => {
  await open(READING);
  const logo = page.locator('header a[href="/site/"]').first();
  await expect(logo).not.toHaveAttribute('aria-current');
  await logo.click();
  await expect(logo).toHaveAttribute('aria-current', 'page');
  await logo.click();
  await page.goBack();
  await expect(page).toHaveURL(/\/site\/plain\/$/);
});

test('a page stays on screen until the code of the next has come', async ({ page, open, site }) => {
  await open(READING);
  const heading = await page.locator('h1').textContent();
  const held = [];
  await page.route('**/*.js', (route) => held.push(route));

  await trialLink(page).click();
  await expect(page).toHaveURL(`${site.url}/trial/`);
  await page.getByRole('button', { name: content.wording.search.open }).click();
  await page.keyboard.press('Escape');
  await expect(page.locator('h1')).toHaveText(heading);

  await page.unroute('**/*.js');
  await expect(page.locator('[data-form]')).toBeVisible();
});

test('when that code cannot be fetched, the next page is loaded afresh', async ({
  page,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await open(READING);
  await page.evaluate('window.sameDocument = true');
  let reloaded = false;
  page.on('request', (request) => (reloaded ||= request.isNavigationRequest()));
  await page.route('**/*.js', (route) => (reloaded ? route.continue() : route.abort()));

  await trialLink(page).click();
  await expect(page.locator('[data-form]')).toBeVisible();
  await hydrated(page);
  expect(await page.evaluate('window.sameDocument')).toBeUndefined();
});

/** Every computed style of every element. The window must be as it was for two to be equal. */
const looks = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main *')].map((element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => style.getPropertyValue(name)).join();
    }),
  );

test('a page holds only its own styles, and looks as it would with them all', async ({
  page,
  open,
}) => {
  const inlined = () => page.locator('style[data-href]').evaluate((style) => style.textContent);
  await open(READING);
  expect(await inlined()).not.toMatch(/\.(forms|pricing)-_/);

  await open('/trial/');
  expect(await inlined()).toMatch(/\.forms-_/);
  const own = await looks(page);
  await page.locator('style[data-href]').evaluate(async (style) => {
    style.textContent = await (await fetch(style.dataset.href)).text();
    await document.fonts.ready;
  });
  await expect.poll(() => looks(page)).toEqual(own);
});

test('a later page waits for its styles', async ({ page, open, site }) => {
  await open('/trial/');
  const border = () =>
    page.locator('[data-form] input[type=email]').evaluate((box) => getComputedStyle(box).border);
  const built = await border();
  await open(READING);
  const held = [];
  await page.route('**/*.css', (route) => held.push(route));

  await trialLink(page).click();
  await expect(page).toHaveURL(`${site.url}/trial/`);
  await expect.poll(() => held.length).toBe(1);
  await expect(page.locator('[data-form]')).toHaveCount(0);
  await held[0].continue();
  expect(await border()).toBe(built);
});

test('sections that were left as built survive HTML that React does not recognise', async ({
  page,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/Minified React error/);
  await open(READING);
  const text = await page.locator('main').textContent();
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () =>
      document.querySelector('main').prepend(document.createElement('font')),
    ),
  );
  await open(READING);
  await expect(page.locator('main font')).toHaveCount(0);
  await expect(page.locator('main')).toHaveText(text);
});
