import { content } from '../support/content';
import { runCommand } from '../support/project';
import { expect, test } from './fixtures';

const [de] = content.translations;

test.use({ build: 'local' });

test('a lead has its language, and the source’s value for a translated choice', async ({
  page,
  open,
  site,
}) => {
  await site.backend.start();
  await open('/de/kontakt/');
  const { fields, submit, success } = de.forms.contact;
  const expected = {};
  for (const { name, label, type, options } of fields.filter(({ required }) => required)) {
    const control = page.getByRole('main').getByLabel(label, { exact: true });
    expected[name] =
      type === 'select' ? options[0].value : type === 'email' ? 'a@sprache.example' : 'Grüße';
    await (type === 'select'
      ? control.selectOption({ label: options[0].label })
      : control.fill(expected[name]));
  }
  await page.getByRole('button', { name: submit }).click();
  await expect(page.getByRole('status').filter({ hasText: success })).toBeVisible();

  const { stdout } = await runCommand(site.folder, ['leads', '--json'], {
    DATA_DIR: site.dataDir,
  });
  expect(JSON.parse(stdout).filter(({ email }) => email === expected.email)).toMatchObject([
    { language: 'de', page: '/de/kontakt/', fields: expected },
  ]);
});
