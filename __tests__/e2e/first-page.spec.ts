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
  ['/trial/', ['sections', 'form']],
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
