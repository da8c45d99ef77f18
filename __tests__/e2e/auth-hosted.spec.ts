import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { violations } from '../support/axe';
import { builds, workshop } from '../support/builds';
import { content } from '../support/content';
import { asCookie, session, user } from '../support/sign-in';
import { expect, hydrated, test } from './fixtures';

test.use({ build: 'hosted' });

const { SITE_URL, GATSBY_WEB_APP_URL: APP, GATSBY_SUPABASE_URL: SUPABASE } = builds.hosted.settings;
const KEY = 'sb-project-auth-token';
const SUBSCRIBE = '/free-trial-subscription/';
const PAID = '?success=true&plan=light&plan_name=%3Cb%3ELight%3C/b%3E&session_id=cs_test_a1b2c3';
const { shell, account } = content.wording;
const headers = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };

const logoutButton = (page) => page.getByRole('banner').getByRole('button', { name: shell.logout });
const loginLink = (page) => page.getByRole('banner').getByRole('link', { name: shell.login });
const store = (context, site, value) =>
  context.addCookies([{ name: KEY, value, url: new URL(site.url).origin }]);

/** Answers the site's configured https address with the build. */
const serveAsProduction = (page, site) =>
  page.route(`${SITE_URL}**`, async (route) => {
    const url = route.request().url().replace(SITE_URL, `${site.url}/`);
    await route.fulfill({ response: await route.fetch({ url }) });
  });

test.beforeEach(({ context }) =>
  context.route(`${APP}/api/auth/me`, (route) =>
    route.fulfill({ headers, json: { permissions: { role: 'user' }, user: { plan: 'pro' } } }),
  ),
);

test('a production build made straight after a local one holds no developer tools', () => {
  const marks = ['Developer tools', 'admin_dev', 'dev-mode', 'Localhost access', '[data-active'];
  function found(name) {
    const folder = join(builds[name].folder, 'public');
    const texts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(js|css|map)$|^index\.html$/.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return marks.filter((mark) => texts.some((text) => text.includes(mark)));
  }

  expect(found('local')).toEqual(marks);
  expect(readdirSync(workshop)).toContain('inherited');
  expect(found('hosted')).toEqual([]);
});

test('a visitor gets the login prompt, and neither supabase-js nor Stripe', async ({
  page,
  open,
  outside,
}) => {
  const scripts = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.text()));
  await open(`${SUBSCRIBE}?code=SPRING`);
  await page.waitForLoadState('networkidle');

  const prompt = page.getByRole('link', { name: account.loginToStart });
  await expect(prompt).toHaveAttribute('href', `${APP}/login`);
  await expect(page.getByRole('button', { name: account.preview })).toHaveCount(0);
  expect((await Promise.all(scripts)).filter((text) => text.includes('grant_type'))).toEqual([]);
  expect(outside.filter((url) => !url.includes('record_pageview'))).toEqual([]);
  expect(await violations(page)).toEqual([]);
});

test('a user gets the buy button, and the app when the toast ends, but not again on Back', async ({
  page,
  context,
  site,
  open,
}) => {
  const signIn = session();
  await store(context, site, asCookie(signIn));
  const asked = page.waitForRequest(`${APP}/api/auth/me`);
  await open(`${SUBSCRIBE}?next=https://elsewhere.example/`);

  await expect(page.getByText(account.redirecting)).toBeVisible();
  const button = page.locator('stripe-buy-button');
  await expect(button).toHaveAttribute('client-reference-id', user.id);
  await expect(button).toHaveAttribute('customer-email', user.email);
  expect((await asked).headers().authorization).toBe(`Bearer ${signIn.access_token}`);
  await expect(page).toHaveURL(`${APP}/dashboard`);

  await page.goBack();
  await expect(button).toBeAttached();
  await expect(page.getByText(account.redirecting)).toHaveCount(0);
});

test('opening the search cancels the redirect', async ({ page, context, site, open }) => {
  await store(context, site, asCookie(session()));
  await page.clock.install();
  await open(SUBSCRIBE);
  await expect(page.getByText(account.redirecting)).toBeVisible();

  await page.keyboard.press('Control+k');
  await expect(page.locator('dialog input')).toBeFocused();
  await page.clock.runFor(10_000);
  await expect(page).toHaveURL(site.url + SUBSCRIBE);
  await expect(page.locator('dialog input')).toBeFocused();
});

test("a press inside Stripe's frame cancels the redirect", async ({
  page,
  context,
  site,
  open,
}) => {
  await page.route('https://js.stripe.com/v3/buy-button.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `customElements.define('stripe-buy-button', class extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).innerHTML = '<iframe src="https://js.stripe.com/frame"></iframe>';
        }
      })`,
    }),
  );
  await store(context, site, asCookie(session()));
  await page.clock.install();
  await open(SUBSCRIBE);

  await page.locator('stripe-buy-button iframe').click();
  await expect(page.getByText(account.redirecting)).toBeHidden();
  await page.clock.runFor(10_000);
  await expect(page).toHaveURL(site.url + SUBSCRIBE);
});

test('without Stripe or permissions a user can stay, and Logout clears the browser', async ({
  page,
  context,
  site,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|Failed to fetch/);
  await page.route(/js\.stripe\.com|api\/auth\/me|auth\/v1/, (route) => route.abort());
  await store(context, site, asCookie(session()));
  await open(SUBSCRIBE);
  await page.getByRole('button', { name: account.stay }).click();
  await expect(page.getByRole('alert')).toHaveText(account.checkoutUnavailable);
  await expect(page.getByRole('link', { name: account.openApp })).toHaveAttribute('href', APP);
  expect(await violations(page)).toEqual([]);

  await page.evaluate(() => {
    localStorage.note = sessionStorage.note = 'kept';
    document.cookie = 'here=1';
    document.cookie = 'site=1; path=/site/';
  });
  await Promise.all([page.waitForEvent('load'), logoutButton(page).click()]);
  await expect(page).toHaveURL(`${site.url}/`);
  expect(await page.evaluate(() => localStorage.note ?? sessionStorage.note)).toBeUndefined();
  expect(await context.cookies()).toEqual([]);
});

for (const [state, answer] of [
  ['hanging', () => undefined],
  ['down', (route) => route.abort()],
]) {
  test(`with an expired sign-in and the server ${state}, the page shows and Logout works`, async ({
    page,
    context,
    site,
    open,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED|Failed to fetch/);
    await page.route(`${SUPABASE}/auth/**`, answer);
    await store(context, site, asCookie(session(-60)));
    await open('/dashboard/');

    await expect(page.getByText(account.loading)).toBeVisible();
    await expect(page.getByText(account.loading)).toBeHidden();
    await logoutButton(page).click();
    await expect(loginLink(page)).toBeVisible();
    expect(await context.cookies()).toEqual([]);
  });
}

test('on the production host the dashboard shows no placeholder, and keeps its query', async ({
  page,
  site,
}) => {
  await serveAsProduction(page, site);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => released.then(() => route.fallback()));
  await page.goto(`${SITE_URL}dashboard/${PAID}`, { waitUntil: 'domcontentloaded' });
  await expect(page.getByText(account.loading)).toBeVisible();
  await expect(page.locator('h1')).toBeHidden();

  release();
  await expect(page).toHaveURL(`${APP}/login${PAID}`);
});

test('elsewhere it confirms a payment as text for five seconds', async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}/dashboard/${PAID}`);
  await hydrated(page);
  const dialog = page.getByRole('dialog', { name: account.paid });
  await expect(dialog.getByRole('definition')).toHaveText(['<b>Light</b>', 'cs_test_']);

  await page.clock.runFor(5000);
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(`${site.url}/dashboard/`);
});

test('the payment dialog is accessible, and closes by hand', async ({ page, site, open }) => {
  // A busy machine may take longer over the audit than the dialog would wait.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (run, delay, ...rest) => (delay === 5000 ? 0 : wait(run, delay, ...rest));
  });
  await open(`/dashboard/${PAID}`);
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.getByRole('button', { name: account.close }).click();
  await expect(page).toHaveURL(`${site.url}/dashboard/`);
});
