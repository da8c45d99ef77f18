import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { localStaffLink } from '../../src/server/backend/local-staff';
import { json } from '../supabase/sql';
import { violations } from '../support/axe';
import { builds } from '../support/builds';
import { formOn, formPages, forms } from '../support/forms';
import { aLead } from '../support/leads';
import { expect, test } from './fixtures';
import { saved, stored } from './with-worker';

test.use({ build: 'local' });

let link;
test.beforeAll(async ({ site }) => (link = site.url + (await localStaffLink(site.backend))));

const store = (site, lead) => site.backend.query(`select submit_lead(${json(aLead(lead))})`);
const card = (page, name) => page.getByRole('region', { name, exact: true });

test('a campaign’s visit and lead reach the overview, where a click filters', async ({
  page,
  open,
}) => {
  await open('/blog/?utm_source=Paid%20Ads&utm_campaign=Autumn');
  await page.getByRole('contentinfo').locator(`a[href="${formPages.contact}"]`).first().click();
  const { button, complete } = formOn(page, 'contact');
  await complete('buyer@autumn.example');
  await button.click();
  await expect(page.getByRole('status').filter({ hasText: forms.contact.success })).toBeVisible();

  await page.goto(link);
  await card(page, 'Campaigns').getByRole('button', { name: 'autumn' }).click();
  await expect(page).toHaveURL(/\/admin\/\?campaign=autumn$/);
  await page.reload();
  await expect(card(page, 'Trend').getByRole('button')).toHaveText([
    /^Visits 1 /,
    /^Views 2 /,
    /^Forms started 1 /,
    /^Leads 1 /,
    /^Conversion 100.0% /,
  ]);
  await expect(card(page, 'Entry pages').getByRole('rowheader')).toHaveText(['/blog/']);
  await expect(card(page, 'Sources').getByRole('rowheader')).toHaveText(['paid ads']);
  await expect(page.getByRole('table', { name: 'Visits by day' }).getByRole('row')).toHaveCount(31);
  expect(await violations(page)).toEqual([]);

  await page.getByRole('link', { name: 'Leads' }).click();
  await expect(page.getByLabel('Period')).toHaveValue('');
  await expect(page.getByRole('list', { name: 'Leads' }).getByRole('button')).toHaveText([
    /buyer@autumn/,
  ]);
  await page.getByRole('button', { name: /buyer@autumn/ }).click();
  const answers = page.getByRole('dialog').locator('dl').first().getByRole('term');
  await expect(answers).toHaveText(forms.contact.fields.map(({ label }) => label));
});

test('on a phone, a site with no logo is named in the header, however long its name', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(link);
  await expect(page.getByRole('navigation', { name: 'Staff pages' })).toBeVisible();
  const home = page.getByRole('banner').getByRole('link').first();
  await home.evaluate((logo) => {
    logo.querySelector('picture')?.remove();
    logo.querySelector('span').textContent = 'Long name '.repeat(9);
  });
  expect((await home.boundingBox()).width).toBeGreaterThan(60);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('on a phone, a lead is found, read as text, marked, exported and erased', async ({
  page,
  site,
  outside,
}) => {
  const message = `=1+1 <img src="https://outside.example/x"> ${'w'.repeat(300)}`;
  await store(site, { fields: { email: 'jo@müller.example', message, topic: 'needle' } });
  await store(site, { fields: { email: 'JO@xn--mller-kva.example' } });
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto(link.replace('/admin/', '/admin/leads/'));
  await page.getByRole('searchbox').fill('NEEDLE');
  const rows = page.getByRole('list', { name: 'Leads' }).getByRole('button');
  await expect(rows).toHaveText([/jo@müller.*New/]);
  await expect(page.locator('[aria-busy=false]')).toHaveCSS('opacity', '1');
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await rows.click();
  await expect(page.getByRole('dialog')).toContainText(message);
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Mark handled' }).click();
  await expect(rows).toHaveText([/Handled/]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(lines).toEqual([
    expect.stringContaining('"topic"'),
    expect.stringMatching(/"'=1\+1 <img.*"handled"(,"")+$/),
  ]);

  await rows.click();
  page.once('dialog', (question) => question.accept());
  await page.getByRole('button', { name: 'Erase person' }).click();
  await expect(page.getByText('Erased 2 leads.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No leads match' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
  expect(outside).toEqual([]);
});

test('the list has a total, and older leads start at the top', async ({ page, site }) => {
  await site.backend.query(`insert into leads (id, kind, page, fields)
    select gen_random_uuid(), 'paged', '/', jsonb_build_object('email', n || '@paged.example') from generate_series(1, 102) n`);
  await page.goto(link.replace('/admin/', '/admin/leads/?form=paged'));
  const rows = page.getByRole('list', { name: 'Leads' }).getByRole('button');
  await expect(rows).toHaveCount(50);
  await expect(page.getByText('102 leads')).toBeVisible();
  await page.getByRole('button', { name: 'Older' }).click();
  await expect(rows.first()).toHaveText(/^52@/);
  await expect(rows.first()).toBeInViewport();
});

test('a new lead shows without a reload, with what it corrects', async ({ page, site }) => {
  const first = aLead({ kind: 'live', fields: { email: 'jo@exmaple.com' } });
  await store(site, first);
  await page.clock.install();
  await page.goto(link.replace('/admin/', '/admin/leads/?form=live'));
  const rows = page.getByRole('list', { name: 'Leads' }).getByRole('button');
  await expect(rows).toHaveCount(1);
  await expect(page.getByText('1 lead', { exact: true })).toBeVisible();
  await store(site, { kind: 'live', corrects: first.id, fields: { email: 'jo@example.com' } });
  await page.clock.fastForward(10_000);
  await expect(rows).toHaveText([/example.*Correction/, /exmaple.*Corrected/]);
  await expect(page.getByText('1 lead and 1 correction')).toBeVisible();

  await rows.first().click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Lead \d/ })
    .click();
  await expect(page.getByRole('dialog')).toContainText('jo@exmaple.com');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/\?form=live$/);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('held leads are announced, and reviewed one by one or many at once', async ({
  page,
  site,
}) => {
  const limit = (overall) =>
    site.backend.query(`update rate_limits set overall = ${overall} where action = 'lead'`);
  await limit(0);
  for (const name of 'abcde') await store(site, { fields: { email: `${name}@held.example` } });
  await limit(2000);
  page.on('dialog', (question) => question.accept());
  await page.goto(link);
  await expect(page.getByText('5 leads await review')).toBeVisible();
  await page.getByRole('link', { name: 'Review now' }).click();
  const rows = page.getByRole('list', { name: 'Leads' }).getByRole('button');

  await rows.first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Let through' }).click();
  await expect(rows).toHaveCount(4);
  for (const name of 'ac') await page.getByLabel(`Tick ${name}@held.example`).check();
  await expect(page.locator('[aria-busy=false]')).toHaveCSS('opacity', '1');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Delete ticked' }).click();
  await expect(page.getByRole('button', { name: 'Held (2)' })).toBeVisible();
  await page.getByRole('button', { name: 'Let all through' }).click();
  await expect(page.getByRole('heading', { name: 'No leads await review' })).toBeVisible();

  await page.getByRole('searchbox').fill('held.example');
  await page.getByRole('button', { name: 'Search all leads' }).click();
  await expect(rows).toHaveText([/^e@.*New/, /^d@.*New/, /^b@.*New/]);
});

test('Back keeps the date boxes and the report in step', async ({ page }) => {
  await page.goto(link.replace('#', '?period=custom&from=2026-03-01&to=2026-03-31#'));
  await page.getByLabel('First day').fill('2026-03-20');
  await expect(page.getByText(/^20\W+31\sMar/)).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/^1\W+31\sMar/)).toBeVisible();
  await expect(page.getByLabel('First day')).toHaveValue('2026-03-01');
});

test('a dead sign-in link says why', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/400/);
  await page.goto(link.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('was cut short');
  await page.goto(`${site.url}/admin/leads/#error_code=otp_expired&error_description=Call+me`);
  await expect(page.getByRole('alert')).toContainText('has expired or was already used');
});

test('staff change their password', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/400/);
  const data = { email: 'seller@staff.example', password: 'first password' };
  const headers = { apikey: site.backend.publishableKey };
  await page.request.post(`${site.url}/auth/v1/signup`, { data, headers });
  await site.backend.query(`select add_staff('${data.email}')`);
  async function signIn(password) {
    await page.getByLabel('Email').fill(data.email);
    await page.getByLabel('Password').fill(password);
    await page.getByRole('button', { name: 'Sign in' }).click();
  }
  async function change(current) {
    await page.getByLabel('Current password').fill(current);
    for (const box of await page.getByLabel('New password').all())
      await box.fill('second password');
    await page.getByRole('button', { name: 'Change password' }).click();
  }

  await page.goto(`${site.url}/admin/`);
  await signIn(data.password);
  await page.getByRole('link', { name: 'Change password' }).click();
  await change('a guess');
  await expect(page.getByRole('alert')).toHaveText('The current password is wrong.');
  await change(data.password);
  await expect(page.getByRole('status')).toHaveText('Your password is changed.');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await signIn('second password');
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
});

test('a customer can sign in, but sees nothing', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/403/);
  const data = { email: 'customer@staff.example', password: 'correct horse battery' };
  await page.request.post(`${site.url}/auth/v1/signup`, {
    data,
    headers: { apikey: site.backend.publishableKey },
  });
  await page.goto(`${site.url}/admin/leads/`);
  await page.getByLabel('Email').fill(data.email);
  await page.getByLabel('Password').fill(data.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('alert')).toHaveText('This account is not on the staff list.');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Staff sign-in' })).toBeVisible();
});

test('a report that fails can be tried again', async ({ page, expectedErrors }) => {
  expectedErrors.push(/net::ERR_FAILED/);
  await page.route('**/staff_report', (route) => route.abort(), { times: 1 });
  await page.goto(link.replace('#', '?source=absent#'));
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing matches these filters' })).toBeVisible();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('nothing of the staff pages is stored', async ({ page, open }) => {
    await open('/');
    await saved(page);
    await page.goto(link);
    await expect(page.locator('[aria-busy=false]')).toBeVisible();
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
    await open('/blog/');
    await saved(page);
    expect((await stored(page)).filter((path) => /admin|rpc/.test(path))).toEqual([]);
  });
});

test('no script or style of the site holds any of theirs', () => {
  const root = join(builds.local.folder, 'public');
  const holders = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|css|html|json|xml)$/.test(file) && statSync(join(root, file)).isFile())
    .filter((file) =>
      /staff_report|admin\/(assets|leads)|[{;]--bar:/.test(readFileSync(join(root, file), 'utf8')),
    );
  expect(new Set(holders.map((file) => file.split('/')[0]))).toEqual(new Set(['admin']));
});
