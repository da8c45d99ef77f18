import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HtmlValidate } from 'html-validate';
import { anySite } from '../../support/any-site';

const { publicFolder, content } = anySite;
const validator = new HtmlValidate({ extends: ['html-validate:standard'] });

test.each(content.routes)('$path is valid HTML', async ({ path }) => {
  const html = readFileSync(join(publicFolder, path, 'index.html'), 'utf8');
  const { results } = await validator.validateString(html);
  expect(
    results.flatMap(({ messages }) =>
      messages.map(({ ruleId, message, selector }) => `${ruleId}: ${message} at ${selector}`),
    ),
  ).toEqual([]);
});
