import { HtmlValidate } from 'html-validate';
import { content } from '../support/content';
import { htmlOf } from './built';

const validator = new HtmlValidate({ extends: ['html-validate:standard'] });

test.each(content.routes)('$path is valid HTML', async ({ path }) => {
  const { results } = await validator.validateString(htmlOf(path));
  expect(
    results.flatMap(({ messages }) =>
      messages.map(({ ruleId, message, selector }) => `${ruleId}: ${message} at ${selector}`),
    ),
  ).toEqual([]);
});
