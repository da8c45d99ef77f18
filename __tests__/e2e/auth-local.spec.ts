import { randomUUID } from 'node:crypto';
import { violations } from '../support/axe';
import { content } from '../support/content';
import { expect, hydrated, test } from './fixtures';

test.use({ build: 'local' });

// Otherwise the first sign-up would wait for the database to start.
test.beforeAll(({ site }) => site.backend.start());

const KEY = 'sb-local-auth-token';
const { login, logout, yourPlan } = content.wording.shell;

const tools = (page) => page.getByRole('complementary', { name: 'Developer tools' });
const fact = (page, name) => tools(page).locator(`dt:text-is("${name}") + dd`);
const logoutButton = (page) => page.getByRole('banner').getByRole('button', { name: logout });
const loginLink = (page) => page.getByRole('banner').getByRole('link', { name: login });
const openTools = (page) => tools(page).getByRole('button', { name: 'Developer tools' }).click();
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
const newEmail = () => `${randomUUID()}@example.com`;

async function submit(page, action, email, password = 'correct horse battery') {
  await tools(page).getByLabel('Email or phone').fill(email);
  await tools(page).getByLabel('Password').fill(password);
  await tools(page).getByRole('button', { name: action }).click();
}

async function signUp(page, email = newEmail()) {
  await openTools(page);
  await submit(page, 'Sign up', email);
  await expect(fact(page, 'Role')).toHaveText('user');
  return email;
}

const refresh = (site, { refresh_token }) =>
  site.backend.fetch(
    new Request('http://localhost/auth/v1/token?grant_type=refresh_token', {
      method: 'POST',
      headers: { apikey: site.backend.publishableKey, 'content-type': 'application/json' },
      body: JSON.stringify({ refresh_token }),
    }),
  );

test('a user signs up, is refreshed, logs out of two tabs and signs in again', async ({
  page,
  context,
  open,
  site,
  expectedErrors,
}) => {
  await open('/security/');
  const before = await loginLink(page).boundingBox();
  const email = await signUp(page);
  expect(await logoutButton(page).boundingBox()).toEqual(before);
  expect(await violations(page)).toEqual([]);

  const first = await stored(page);
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, JSON.stringify(value)),
    [KEY, { ...first, expires_at: 1 }],
  );
  await open('/security/');
  await expect.poll(async () => (await stored(page)).refresh_token).not.toBe(first.refresh_token);
  const refreshed = await stored(page);

  const second = await context.newPage();
  await second.goto(`${site.url}/`);
  await openTools(second);
  await expect(fact(second, 'Role')).toHaveText('user');
  await expect(second.getByText(yourPlan, { exact: true })).toHaveCount(0);
  await logoutButton(page).click();
  await expect(page).toHaveURL(`${site.url}/`);
  await expect(loginLink(second)).toBeVisible();
  expect(await stored(page)).toBeNull();
  expect((await refresh(site, refreshed)).ok).toBe(false);

  expectedErrors.push(/400.*grant_type=password/);
  await site.backend.query(
    `update auth.users set raw_app_meta_data = '{"plan":"pro"}' where email = '${email}'`,
  );
  await openTools(page);
  await submit(page, 'Sign in', email, 'wrong password');
  await expect(tools(page).getByText(/invalid login credentials/i)).toBeVisible();
  await submit(page, 'Sign in', email);
  await expect(fact(page, 'Stages')).toHaveText(content.plans.pro.stages.join(', '));
  await expect(page.locator('[data-plan=pro]').getByText(yourPlan)).toBeVisible();
  await expect(logoutButton(second)).toBeVisible();
});

test('signing out elsewhere keeps this sign-in, and everywhere ends it', async ({
  page,
  open,
  site,
}) => {
  await open('/security/');
  const email = await signUp(page);
  const elsewhere = await stored(page);
  await page.evaluate(() => localStorage.clear());
  await open('/security/');
  await openTools(page);
  await submit(page, 'Sign in', email);

  await tools(page).getByRole('button', { name: 'Elsewhere' }).click();
  await expect(tools(page).getByText('Signed out elsewhere.')).toBeVisible();
  await expect(logoutButton(page)).toBeVisible();
  expect((await refresh(site, elsewhere)).ok).toBe(false);

  const here = await stored(page);
  await tools(page).getByRole('button', { name: 'Everywhere' }).click();
  await expect(loginLink(page)).toBeVisible();
  expect((await refresh(site, here)).ok).toBe(false);
});

test('a sign-in on a sibling subdomain is seen here, and Logout ends it there', async ({
  page,
  context,
  site,
}) => {
  const at = (name) => `http://${name}.site.localhost:${new URL(site.url).port}/security/`;
  const app = await context.newPage();
  await app.goto(at('app'));
  const email = await signUp(app);
  const cookies = await context.cookies();
  expect(new Set(cookies.map(({ domain }) => domain))).toEqual(new Set(['.site.localhost']));

  await page.goto(at('www'));
  await openTools(page);
  await expect(fact(page, 'User')).toHaveText(email);
  await expect(fact(page, 'Role')).toHaveText('user');

  await logoutButton(page).click();
  await expect(loginLink(page)).toBeVisible();
  expect(await context.cookies()).toEqual([]);
  // A headless tab never loses the focus, so it cannot regain it by itself.
  await app.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(loginLink(app)).toBeVisible();
});

test('a link that carries a sign-in is used, and taken out of the address', async ({
  page,
  open,
}) => {
  await open('/security/');
  const email = await signUp(page);
  const { user, ...tokens } = await stored(page);
  await page.evaluate(() => localStorage.clear());

  await open(`/dashboard/#${new URLSearchParams({ ...tokens, type: 'recovery' })}`);
  await openTools(page);
  await expect(fact(page, 'User')).toHaveText(email);
  await expect(fact(page, 'Last event')).toHaveText('PASSWORD_RECOVERY');
  expect(page.url()).not.toContain('token');
});

test('with storage blocked, a sign-in lasts for the page and Logout works', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const blocked = {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    };
    Object.defineProperty(window, 'localStorage', blocked);
    Object.defineProperty(document, 'cookie', blocked);
  });
  await open('/security/');
  await signUp(page);
  await logoutButton(page).click();
  await expect(loginLink(page)).toBeVisible();
});

test('dev mode and the plan are off at first, saved, and applied by a reload', async ({
  page,
  open,
}) => {
  async function press(role, name) {
    await Promise.all([page.waitForEvent('load'), tools(page).getByRole(role, { name }).click()]);
    await openTools(page);
  }

  await open('/security/');
  await openTools(page);
  await expect(fact(page, 'Bypass')).toHaveText('off');
  expect(await violations(page)).toEqual([]);

  await press('switch', 'Dev mode');
  await expect(fact(page, 'Role')).toHaveText('admin_dev');
  await press('button', content.plans.enterprise.name);
  await expect(fact(page, 'Stages')).toHaveText('all');
  await press('button', content.plans.enterprise.name);
  await expect(fact(page, 'Plan')).toHaveText(content.plans.light.name);

  await logoutButton(page).click();
  await expect(loginLink(page)).toBeVisible();
});

test('a local build shows no tools and no bypass on another host', async ({ page, site }) => {
  await page.route('http://preview.example/**', async (route) => {
    const response = await fetch(route.request().url().replace('http://preview.example', site.url));
    const contentType = response.headers.get('content-type');
    await route.fulfill({ contentType, body: Buffer.from(await response.arrayBuffer()) });
  });
  await page.addInitScript(() => localStorage.setItem('dev-mode', 'on'));

  await page.goto('http://preview.example/security/', { waitUntil: 'networkidle' });
  await hydrated(page);
  await expect(loginLink(page)).toBeVisible();
  await expect(tools(page)).toHaveCount(0);
});
