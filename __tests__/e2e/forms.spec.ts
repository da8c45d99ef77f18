import { violations } from '../support/axe';
import { formOn, formPages, forms, wording } from '../support/forms';
import { expect, hydrated, test } from './fixtures';

test('the trial form validates, outlives a visit to the terms, and leads to the app', async ({
  page,
  open,
}) => {
  await open(formPages.trial);
  const { form, control, button, complete } = formOn(page, 'trial');
  await button.click();
  await expect(control('name')).toBeFocused();

  const answers = await complete();
  await control('email').fill('buyer@example');
  await button.click();
  await expect(control('email')).toBeFocused();
  await control('email').fill(answers.email);

  await form.getByRole('link', { name: forms.trial.consent.terms.label }).click();
  await expect(form).toHaveCount(0);
  await page.goBack();
  for (const [name, answer] of Object.entries(answers))
    await expect(control(name)).toHaveValue(answer);

  await button.click();
  await expect(button).toHaveText(forms.trial.submitting);
  await expect(button).toBeDisabled();
  await page.waitForURL(forms.trial.next);
  await page.goBack();
  await hydrated(page);
  await expect(button).toHaveText(forms.trial.submit);
  await expect(button).toBeEnabled();
});

test('the app can send a visitor back to an activated trial', async ({ page, open }) => {
  await open(`${formPages.trial}?activated=true`);
  await expect(page.getByRole('heading', { name: forms.trial.activated.heading })).toBeInViewport();
  const section = page.locator('section', { hasText: forms.trial.activated.heading });
  await expect(section.getByRole('heading', { level: 2 })).toHaveText([
    forms.trial.activated.heading,
  ]);
  expect(await violations(page)).toEqual([]);
});

test('on a phone, the waitlist ends on its screen and posts nothing', async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(formPages.waitlist);
  const posts = [];
  page.on(
    'request',
    (request) => request.postData()?.includes('example.com') && posts.push(request.url()),
  );
  const { button, complete } = formOn(page, 'waitlist');
  await complete();
  await button.click();

  const { heading, action } = forms.waitlist.joined;
  const screen = page.getByRole('status').filter({ hasText: heading });
  await expect(screen).toBeFocused();
  await expect(screen.getByRole('heading')).toBeInViewport();
  await expect(screen.getByRole('link', { name: action.label })).toHaveAttribute(
    'href',
    action.href,
  );
  expect(await violations(page)).toEqual([]);
  expect(posts).toEqual([]);
});

test('on a phone, the success message is seen with the line that nothing was sent', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(formPages.contact);
  const { form, button, complete } = formOn(page, 'contact');
  await complete();
  await button.evaluate((element) => element.scrollIntoView(false));
  await button.click();
  await expect(form.getByText(forms.contact.success)).toBeInViewport({ ratio: 1 });
  await expect(form.getByText(wording.demo)).toBeInViewport({ ratio: 1 });
});

test('a submit whose scripts never arrive ends with the mail address', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto(site.url + formPages.subscribe);
  const { form, button, complete } = formOn(page, 'subscribe');
  await complete();
  await button.click();
  await expect(form.getByText(wording.notLoaded)).toBeVisible();
  await expect(form.getByText(wording.noScript)).toBeHidden();
  await form.evaluate((element) =>
    element.getAnimations({ subtree: true }).forEach((wait) => wait.finish()),
  );
  await expect(form.getByText(wording.noScript)).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a form offers the mail address, and Enter loses nothing', async ({ page, site }) => {
    await page.goto(site.url + formPages.subscribe);
    const { form, control, button, complete } = formOn(page, 'subscribe');
    await expect(form.getByRole('link', { name: forms.subscribe.mailTo })).toBeVisible();
    await expect(button).toBeHidden();
    const { email } = await complete();
    await control('email').press('Enter');
    await expect(control('email')).toHaveValue(email);
    expect(page.url()).toBe(site.url + formPages.subscribe);
  });
});
