import { readFileSync } from 'node:fs';
import { localStaffLink } from '../../src/server/backend/local-staff';
import { violations } from '../support/axe';
import { standInForTags } from '../support/stand-in-tags';
import { budgetOf, firstLoad } from '../../src/cli/support/pages/weight';
import { expect, hydrated, test as base } from './fixtures';

const test = base.extend({
  // Set up after the stand-in for every other address, so these come first.
  requests: [
    async ({ context }, provide) => provide(await standInForTags(context)),
    { auto: true },
  ],
});
test.use({ build: 'campaign' });
test.describe.configure({ mode: 'default' });
test.beforeAll(({ site }) => site.backend.start());

/** A necessary service, and one with no purpose. */
const ALWAYS = ['https://chat.example/chat.js', 'https://old.example/script.js'];
const STATISTICS = ['https://stats.example/stats.js', 'https://stats.example/view'];
const advertising = (analytics = 'granted') => [
  '/google-ads.js',
  'https://www.googletagmanager.com/gtag/js?id=AW-123',
  `https://www.googleadservices.com/AW-123?ad_storage=granted&ad_user_data=granted&ad_personalization=granted&analytics_storage=${analytics}`,
  '/linkedin.js',
  'https://snap.licdn.com/li.lms-analytics/insight.min.js',
  'https://px.ads.linkedin.com/collect?pid=123',
];
const EVERY_TAG = [...ALWAYS, ...STATISTICS, ...advertising()];
const conversions = (label, id) => [
  `https://www.googleadservices.com/conversion/AW-123/${label}`,
  `https://px.ads.linkedin.com/collect?pid=123&conversionId=${id}`,
];
const LOGIN = 'https://app.tidewell.example/login?utm_medium=cpc&utm_source=google';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('main').getByRole('link', { name });
const notice = (page) => page.getByRole('region', { name: 'Your privacy' });
const choices = (page) => page.getByRole('dialog', { name: 'Privacy choices' });

/** Exactly these were made since the last call. */
async function expectRequests(requests, expected) {
  await expect.poll(() => requests.toSorted()).toEqual(expected.toSorted());
  requests.length = 0;
}

const kept = (page) =>
  page.evaluate(() => ({
    cookies: document.cookie.match(/[^\s=;]+(?==)/g)?.sort() ?? [],
    local: Object.keys(localStorage).sort(),
    tab: Object.keys(sessionStorage).sort(),
  }));

async function fillIn(page, email) {
  await page.getByLabel('Name').fill('Jo');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Subject').fill('Berths');
  await page.getByLabel('Message').fill('How deep?');
}

async function send(page, site, email) {
  await button(page, 'Send').click();
  await expect(page.getByRole('main').getByText('Thank you.')).toBeVisible();
  return site.backend.query(`select utm_source, utm_medium, entry_page, consent, click_ids,
    fields ->> 'message' as message from leads where email = '${email}'`);
}

async function withdraw(page) {
  await button(page, 'Privacy choices').click();
  await choices(page).getByRole('button', { name: 'Reject all' }).click();
}

test.describe('three visitors from a Google ad', () => {
  test.describe.configure({ mode: 'serial' });
  const paid = { utm_source: 'google', utm_medium: 'cpc', entry_page: '/', message: 'How deep?' };
  const refused = { ...paid, consent: { advertising: false, statistics: false }, click_ids: null };

  async function signUp(page) {
    await page.locator('header a[href*="/login"]:visible').first().click();
    await page.waitForURL('https://app.tidewell.example/**');
  }

  test('one refuses', async ({ page, site, open, requests }) => {
    await open('/?gclid=click-refused');
    await expect(notice(page)).toBeVisible();
    await expectRequests(requests, ALWAYS);
    expect(await kept(page)).toEqual({ cookies: [], local: ['chat'], tab: [] });

    await button(page, 'Reject all').click();
    await link(page, 'Talk to us').click();
    await fillIn(page, 'refuses@example.com');
    expect(await send(page, site, 'refuses@example.com')).toEqual([refused]);
    expect(await kept(page)).toEqual({ cookies: [], local: ['chat', 'consent'], tab: [] });
    await signUp(page);
    await expectRequests(requests, [LOGIN]);
  });

  test('one agrees on the second page, and reloads', async ({ page, site, open, requests }) => {
    await open('/?gclid=click-agreed');
    await link(page, 'Talk to us').click();
    await page.waitForURL('**/contact/');
    await button(page, 'Accept all').click();
    await expectRequests(requests, EVERY_TAG);
    await page.reload();
    await expectRequests(requests, EVERY_TAG);
    await expect(page.locator('#cc-main')).toHaveCount(0);

    await fillIn(page, 'agrees@example.com');
    expect(await send(page, site, 'agrees@example.com')).toEqual([
      {
        ...paid,
        consent: { advertising: true, statistics: true },
        click_ids: { gclid: 'click-agreed' },
      },
    ]);
    await expectRequests(requests, conversions('CONTACT_LABEL', 1001));
    expect(await kept(page)).toEqual({
      cookies: ['_gcl_aw', 'tally'],
      local: ['chat', 'consent', 'consent:traces', 'li_adsId', 'tallyUser'],
      tab: ['click-ids', 'tallyTab', 'visit'],
    });
    expect(await page.evaluate(() => sessionStorage.visit)).not.toMatch('click-agreed');
    await signUp(page);
    await expectRequests(requests, [
      ...conversions('SIGNUP_LABEL', 1002),
      `${LOGIN}&gclid=click-agreed`,
    ]);
  });

  test('one agrees, types and withdraws', async ({ page, context, site, open, requests }) => {
    await open('/?gclid=click-withdrawn');
    await expectRequests(requests, ALWAYS);
    await context.addCookies([{ name: 'of-the-app', value: '1', url: site.url }]);
    await button(page, 'Accept all').click();
    await expectRequests(requests, EVERY_TAG.slice(ALWAYS.length));
    await link(page, 'Talk to us').click();
    await fillIn(page, 'withdraws@example.com');

    await withdraw(page);
    await expectRequests(requests, ALWAYS);
    await hydrated(page);
    expect(await page.evaluate(() => [typeof gtag, typeof lintrk])).toEqual([
      'undefined',
      'undefined',
    ]);
    expect(await kept(page)).toEqual({
      cookies: ['of-the-app'],
      local: ['chat', 'consent'],
      tab: ['draft:contact'],
    });
    expect(await send(page, site, 'withdraws@example.com')).toEqual([refused]);
    await signUp(page);
    await expectRequests(requests, [LOGIN]);
  });

  test('the funnel has all three, and no click id', async ({ site }) => {
    const report = "select site_stats(goal => 'signup') as stats";
    const funnel = { visits: 3, views: 8, starts: 3, leads: 3, conversions: 3 };
    await expect
      .poll(async () => (await site.backend.query(report))[0].stats.sources)
      .toContainEqual({ name: 'google', ...funnel });
    expect(await site.backend.query("select from pageviews v where v::text ~ 'click-'")).toEqual(
      [],
    );
  });

  test('staff see the one click id, and export it for Google Ads', async ({ page, site }) => {
    await page.goto(site.url + (await localStaffLink(site.backend)));
    await page.getByRole('link', { name: 'Leads' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export for Google Ads').click(),
    ]);
    expect(
      readFileSync(await download.path(), 'utf8')
        .split('\n')
        .slice(1),
    ).toEqual([
      expect.stringMatching(/^click-agreed,,,contact,[-\d]{10}T[:\d]{8}Z,Granted,Granted$/),
      '',
    ]);
    await expect(page.getByText('Exported 1 conversion. Left out 2 leads')).toBeVisible();
    await page.getByRole('button', { name: /agrees@/ }).click();
    await expect(page.getByRole('dialog')).toContainText(/advertising, statistics.*click-agreed/);
  });
});

test.describe('a form that leads to another site', () => {
  async function sendWhileGoogleLoads(page, open) {
    const held = [];
    await page.route('https://www.googletagmanager.com/**', (route) => held.push(route));
    await page.clock.install();
    await open('/start/');
    await button(page, 'Accept all').click();
    await expect.poll(() => held).toHaveLength(1);
    await page.getByLabel('Email').fill('slow@example.com');
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Start').click();
    await expect(page.getByText('One moment.')).toBeVisible();
    return held[0];
  }

  test('waits for a tag that is still loading', async ({ page, open, requests }) => {
    await (await sendWhileGoogleLoads(page, open)).fallback();
    await page.waitForURL('https://app.tidewell.example/**');
    expect(requests).toContainEqual(expect.stringContaining('googleadservices.com/AW-123?'));
  });

  test('goes on without one that never comes', async ({ page, open }) => {
    await sendWhileGoogleLoads(page, open);
    await page.clock.runFor(2000);
    await page.waitForURL('https://app.tidewell.example/**');
  });
});

test('the keyboard reaches the notice before the menus, and can choose one purpose', async ({
  page,
  site,
  requests,
}) => {
  const weight = await firstLoad(page, `${site.url}/`);
  const budget = await budgetOf(page);
  expect(weight.script).toBeLessThanOrEqual(budget.script);
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);

  const reached = [];
  for (let stop = 0; stop < 5; stop++) {
    await page.keyboard.press('Tab');
    reached.push(await page.locator(':focus').textContent());
  }
  expect(reached).toEqual([
    'Skip to main content',
    'Privacy',
    'Accept all',
    'Reject all',
    'Choose',
  ]);
  await page.keyboard.press('Enter');
  await expect(choices(page).locator(':focus')).toBeAttached();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('checkbox', { name: 'Advertising' }).press('Space');
  await button(page, 'Save my choices').press('Enter');
  await expectRequests(requests, [...ALWAYS, ...advertising('denied')]);
  await expect(notice(page)).toHaveCount(0);
  expect((await kept(page)).tab).toEqual([]);
});

test('Global Privacy Control refuses advertising, even after it was agreed to', async ({
  page,
  open,
  requests,
}) => {
  await open('/?msclkid=1');
  await button(page, 'Accept all').click();
  await expectRequests(requests, EVERY_TAG);

  await page.addInitScript(() => (navigator.globalPrivacyControl = true));
  await page.reload();
  await button(page, 'Privacy choices').click();
  await expect(choices(page)).toContainText('Global Privacy Control');
  await expect(page.getByRole('checkbox', { name: 'Advertising' })).toHaveCount(0);
  await button(page, 'Accept all').click();
  await expect(choices(page)).toBeHidden();
  await expectRequests(requests, [...ALWAYS, ...STATISTICS]);
  expect((await kept(page)).tab).not.toContain('click-ids');
});

test('an answer holds in every tab, and only for the services that it was about', async ({
  page,
  context,
  site,
  open,
  requests,
}) => {
  await open('/');
  const other = await context.newPage();
  await other.goto(`${site.url}/offer/`);
  await expect(notice(other)).toBeVisible();
  await button(page, 'Accept all').click();
  await expectRequests(requests, [...EVERY_TAG, ...EVERY_TAG]);
  await expect(notice(other)).toHaveCount(0);

  // A headless tab never loses the focus by itself.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  // This one is a bare page.
  await withdraw(other);
  await expectRequests(requests, [...ALWAYS, ...ALWAYS]);
  expect(await kept(page)).toEqual({ cookies: [], local: ['chat', 'consent'], tab: [] });

  await other.close();
  await hydrated(page);
  await page.evaluate(() => {
    const earlier = { revision: 1, categories: ['necessary', 'statistics', 'advertising'] };
    localStorage.consent = JSON.stringify({ ...JSON.parse(localStorage.consent), ...earlier });
  });
  await page.reload();
  await expect(notice(page)).toBeVisible();
  await expectRequests(requests, ALWAYS);
});

test('where storage is blocked, a withdrawal cuts the tags off and keeps what is typed', async ({
  page,
  site,
  open,
  requests,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  const tagGetsThrough = () =>
    page.evaluate(() => fetch('https://stats.example/').then(Boolean, () => false));
  await open('/contact/');
  await button(page, 'Accept all').click();
  await fillIn(page, 'blocked@example.com');
  expect(await tagGetsThrough()).toBe(true);

  await withdraw(page);
  expect(await tagGetsThrough()).toBe(false);
  expect(await send(page, site, 'blocked@example.com')).toMatchObject([
    { message: 'How deep?', consent: { advertising: false } },
  ]);
  requests.length = 0;
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' }).click();
  await expectRequests(requests, ALWAYS);
  expect(page.url()).toBe(`${site.url}/privacy/`);
});

test('on a phone it shifts nothing and covers no form, at any place on the page', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open('/contact/');
  await expect(notice(page)).toBeVisible();
  const { covering, shift } = await page.evaluate(async () => {
    const [own, form] = ['.cm', 'main form'].map((selector) => document.querySelector(selector));
    const covering = [];
    for (let top = 0; top < document.body.scrollHeight - innerHeight; top += 60) {
      scrollTo({ top, behavior: 'instant' });
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const [one, other] = [own, form].map((element) => element.getBoundingClientRect());
      const overlaps = one.top < other.bottom && other.top < one.bottom;
      if (overlaps && own.checkVisibility({ visibilityProperty: true })) covering.push(top);
    }
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: 'layout-shift', buffered: true });
    return { covering, shift: shifts.takeRecords().reduce((sum, { value }) => sum + value, 0) };
  });
  expect(covering).toEqual([]);
  expect(shift).toBe(0);
});

for (const path of ['/contact/', '/offer/', '/privacy/'])
  test(`on a phone it leaves the heading of ${path} in sight`, async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await open(path);
    await expect(notice(page)).toBeInViewport({ ratio: 1 });
    const heading = await page.getByRole('heading', { level: 1 }).boundingBox();
    expect((await notice(page).boundingBox()).y).toBeGreaterThanOrEqual(heading.y + heading.height);
  });

test('it speaks the language of the page, and its words stay text', async ({ page, open }) => {
  await open('/ar/');
  const arabic = page.getByRole('region', { name: 'خصوصيتك' });
  await expect(arabic.getByRole('button')).toHaveText(['قبول الكل', 'رفض الكل', '<اختيار>']);
  await expect(arabic).toHaveCSS('direction', 'rtl');
  await expect(button(page, 'خيارات الخصوصية')).toBeAttached();
  await link(page, 'تحدث إلينا').click();
  await expect(notice(page)).toBeVisible();
});
