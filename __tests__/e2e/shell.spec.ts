import { violations } from '../support/axe';
import { content } from '../support/content';
import { hydrated } from '../support/hydrated';
import { expect, test } from './fixtures';

const menu = content.navigation.header.find(({ links }) => links.length > 0);
const header = (page) => page.getByRole('banner');

test('the skip link is the first stop, and moves focus to the content', async ({ page, open }) => {
  await open('/about/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to main content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a menu works by keyboard, and the new page is announced', async ({ page, open, site }) => {
  await open('/');
  const summary = header(page).locator('summary', { hasText: menu.label });
  const first = header(page).getByRole('link', { name: menu.links[0].label });

  await summary.press('Enter');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(first).toBeHidden();
  await expect(summary).toBeFocused();

  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(site.url + menu.links[0].href);
  await expect(first).toBeHidden();
  await expect(page.locator('#gatsby-announcer')).toContainText(
    await page.locator('h1').innerText(),
  );
  await expect(page.locator('#gatsby-focus-wrapper')).toBeFocused();
});

test("a developer's page hydrates under the script policy, and leads to a post", async ({
  page,
  open,
}) => {
  await open('/atlas/');
  await page.getByRole('link', { name: 'The zzadded post' }).click();
  await expect(page.locator('h1')).toHaveText('The zzadded post');
  await page.goBack();
  await expect(page.locator('h1')).toHaveText('Atlas');
});

test('Pricing scrolls to the plans from another page, and again from the home page', async ({
  page,
  open,
}) => {
  await open('/about/');
  for (let round = 0; round < 2; round++) {
    await header(page).getByRole('link', { name: 'Pricing' }).click();
    await expect(page.locator('#pricing h2')).toBeInViewport();
    await page.evaluate(() => scrollTo(0, 0));
  }
});

test('a link to a section lands on it, and Back and a reload return to it', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const top = () => page.locator('#faq').evaluate((faq) => faq.getBoundingClientRect().top);
  const place = () => page.evaluate(() => [scrollY, document.documentElement.scrollHeight].join());
  await open('/#faq');
  await expect(page.locator('#faq h2')).toBeInViewport();

  // Without its anchor, only the stored position can bring the page back.
  await open('/');
  await page.locator('#faq').evaluate((faq) => faq.scrollIntoView());
  await expect
    .poll(async () => (await place()) === (await page.waitForTimeout(500).then(place)))
    .toBe(true);
  const before = await top();

  // A real click would first scroll the link into view.
  await page.locator('footer a[href^="/terms"]').dispatchEvent('click');
  await expect(page.locator('#faq')).not.toBeAttached();
  await page.goBack();
  await expect.poll(top).toBeCloseTo(before, -1);
  await page.reload();
  await hydrated(page);
  await expect.poll(top).toBeCloseTo(before, -1);
});

test('the phone menu opens, passes axe, and closes on a link', async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open('/');
  await header(page).locator('summary', { hasText: 'Menu' }).click();
  expect(await violations(page)).toEqual([]);
  await header(page).getByRole('link', { name: 'Pricing' }).click();
  await expect(page.getByRole('navigation', { name: 'Menu' })).toBeHidden();
  await expect(page.locator('#pricing h2')).toBeInViewport();
});

test('before hydration the menu and the FAQ respond, and the page keeps its place', async ({
  page,
  site,
}) => {
  const { promise: held, resolve: release } = deferred();
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });

  await header(page).locator('summary', { hasText: menu.label }).click();
  await expect(header(page).getByRole('link', { name: menu.links[0].label })).toBeVisible();
  const question = page.locator('#faq summary').first();
  // A click that comes before the section is drawn is retried at the very bottom of the screen.
  await question.scrollIntoViewIfNeeded();
  await expect(question).toBeInViewport();
  await question.click();
  const answer = page.locator('#faq details p').first();
  await expect(answer).toBeInViewport();

  release();
  await hydrated(page);
  await expect(answer).toBeInViewport();
});

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test.describe('particles', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  const moving = (page) => () =>
    page.locator('canvas').evaluate(async (canvas) => {
      const before = canvas.toDataURL();
      await new Promise((done) => setTimeout(done, 250));
      return canvas.toDataURL() !== before;
    });
  const hide = (page, hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  test('stop when paused, off screen, in a hidden tab and under reduced motion', async ({
    page,
    open,
  }) => {
    await open('/');
    const press = (name) => page.getByRole('button', { name }).click();
    const ways = [
      [() => press('Pause animation'), () => press('Play animation')],
      [() => page.evaluate(() => scrollTo(0, 3000)), () => page.evaluate(() => scrollTo(0, 0))],
      [() => hide(page, true), () => hide(page, false)],
      [() => page.emulateMedia({ reducedMotion: 'reduce' }), () => {}],
    ];
    for (const [stop, resume] of ways) {
      await expect.poll(moving(page)).toBe(true);
      await stop();
      await expect.poll(moving(page)).toBe(false);
      await resume();
    }
  });
});

test('in forced colours, buttons keep an edge and the chosen filter stands out', async ({
  page,
  open,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open('/blog/');
  const edge = (locator) => locator.evaluate((element) => getComputedStyle(element).borderTop);
  expect(await edge(page.getByRole('button', { name: 'Subscribe' }))).toMatch(/^1px solid rgb\(/);
  expect(await edge(page.getByRole('button', { pressed: true }))).not.toBe(
    await edge(page.getByRole('button', { pressed: false }).first()),
  );
});
