import { readFileSync } from 'node:fs';
import { violations } from '../support/axe';
import { content } from '../support/content';
import { formOn, forms } from '../support/forms';
import { runCommand } from '../support/project';
import { expect, test } from './fixtures';

test.use({ build: 'local' });
// Its first start takes seconds, which a form would count against its own time limit.
test.beforeAll(({ site }) => site.backend.start());
test.beforeEach(({ open }) => open('/campaign/'));

async function answersTo(form, site) {
  const command = ['leads', '--json', '--form', form];
  const { stdout } = await runCommand(site.folder, command, { DATA_DIR: site.dataDir });
  return JSON.parse(stdout).map(({ fields }) => fields);
}

test('every kind of answer is stored, and consent in its own words', async ({ page, site }) => {
  const { form, control, button } = formOn(page, 'webinar');
  const typed = {
    email: 'jo@example.com',
    website: 'https://example.com',
    seats: '3',
    audit: '2027-03-01',
  };
  for (const [name, answer] of Object.entries(typed)) await control(name).fill(answer);
  await form.getByLabel('Americas').check();
  await button.click();
  await expect(control('consent')).toBeFocused();
  expect(await violations(page)).toEqual([]);

  // Reading the policy costs nothing that was typed, and ticks nothing.
  await form.getByRole('link', { name: 'Privacy Policy' }).click();
  await page.waitForURL('**/privacy-policy/');
  await expect(form).toHaveCount(0);
  await page.goBack();
  await expect(form.getByLabel('Americas')).toBeChecked();
  await expect(control('consent')).not.toBeChecked();

  await control('consent').check();
  await button.click();
  await expect(form.getByRole('status')).toHaveText(forms.webinar.success);
  const { label: consent } = forms.webinar.fields.find(({ name }) => name === 'consent');
  expect(await answersTo('webinar', site)).toEqual([
    { ...typed, session: 'us', campaign: 'spring', consent },
  ]);
});

test('a download is offered once its lead is stored, and not before', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  const { form, control, button } = formOn(page, 'checklist');
  const link = page.getByRole('link', { name: content.wording.reading.download });
  await page.route('**/rpc/submit_lead', (route) => route.abort(), { times: 1 });
  await control('email').fill('jo@example.com');
  await button.click();
  await expect(form.getByRole('alert')).toBeVisible();
  await expect(link).toHaveCount(0);

  await button.click();
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  expect(download.suggestedFilename()).toBe('gated-checklist.csv');
  expect(readFileSync(await download.path(), 'utf8')).toMatch('Agree the scope');
  await expect(page.getByRole('status').filter({ has: link })).toContainText('CSV · 1 kB');
  expect(await answersTo('checklist', site)).toHaveLength(1);

  await page.reload();
  await expect(link).toBeVisible();
});

test('a form can end in a page', async ({ page, site }) => {
  const { control, button } = formOn(page, 'call-back');
  await control('email').fill('jo@example.com');
  await button.click();
  await page.waitForURL('**/about/');
  expect(await answersTo('call-back', site)).toHaveLength(1);
});
