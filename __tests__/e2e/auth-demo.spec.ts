import { content } from '../support/content';
import { expect, test } from './fixtures';

const { account, shell } = content.wording;

test.use({ viewport: { width: 390, height: 844 } });

test('on a phone, the demo user is previewed, remembered and logged out', async ({
  page,
  open,
  site,
  outside,
}) => {
  await open('/free-trial-subscription/');
  await page.getByRole('button', { name: account.preview }).click();
  await page.getByRole('button', { name: account.stay }).click();
  await expect(page.getByText(account.checkoutUnavailable)).toBeVisible();

  await open('/dashboard/');
  await expect(page.getByText(`${content.plans.light.name} plan`)).toBeVisible();
  await page.locator('summary', { hasText: shell.menu }).click();
  await page.getByRole('button', { name: shell.logout }).click();
  await expect(page).toHaveURL(`${site.url}/`);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(outside).toEqual([]);
});

test('Logout on a translated subscription page leads to the home page of that language', async ({
  page,
  open,
  site,
}) => {
  const { account, shell } = content.translations.at(-1).wording;
  await open('/ar/free-trial-subscription/');
  await page.getByRole('button', { name: account.preview }).click();
  await page.getByRole('button', { name: account.stay }).click();
  await page.getByRole('button', { name: shell.logout }).first().click();
  await expect(page).toHaveURL(`${site.url}/ar/`);
});
