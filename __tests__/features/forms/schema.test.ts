import { formsSchema } from '../../../src/content/schemas/forms';
import { content } from '../../support/content';

const { forms } = content;
const [email] = forms.subscribe.fields;
const extra = { name: 'team', label: 'Team' };

const problemsWith = (fields) =>
  formsSchema
    .safeParse({ ...forms, subscribe: { ...forms.subscribe, fields } })
    .error?.issues.map(({ message }) => message);

test('an editor may add a field', () => {
  expect(problemsWith([email, extra])).toBeUndefined();
});

test.each([
  ['needs a field named "email"', [extra]],
  ['needs a field named "email"', [{ ...email, required: false }]],
  ['also named "team"', [email, extra, extra]],
  ['needs "options"', [email, { ...extra, type: 'select' }]],
  [
    'cannot be required',
    [email, { ...extra, type: 'toggles', required: true, options: [{ value: 'a' }] }],
  ],
])('a form that could not work is refused: %s', (problem, fields) => {
  expect(problemsWith(fields)).toEqual([expect.stringContaining(problem)]);
});
