import { group, text } from '../fields';

export const formsWording = group(
  { demo: text('Beside a form when the site has no back end.') },
  'Messages that all forms share.',
);
