import type { z } from 'zod';
import { choice, flag, group, href, link, list, optionalList, text } from './fields';

export const formNames = ['trial', 'waitlist', 'contact', 'subscribe', 'landing'] as const;

const field = group(
  {
    name: text('The name under which the answer is stored. Do not change it.'),
    label: text('The visible label.'),
    type: choice(['text', 'email', 'tel', 'select', 'textarea', 'toggles'], 'The kind of control.').default('text'),
    required: flag('The form cannot be sent without it.'),
    placeholder: text('A hint in the empty control, or the empty choice of a select.').optional(),
    autocomplete: text('What browsers may fill in, such as organization.').optional(),
    options: optionalList(
      group({ value: text('What is stored.'), label: text('What is shown. Without it, the value.').optional() }, 'One choice.'),
      'The choices of a select or of toggles.',
    ),
  },
  'One field.',
);

const form = (name: string) =>
  group(
    {
      fields: list(field, 'The fields, in order.'),
      submit: text('The button.'),
      submitting: text('The button while the form is being sent.'),
      success: text('The message once it is sent.'),
      mailTo: text('Who receives it when a visitor sends it as a mail instead.'),
      mailSubject: text('The subject of that mail.'),
      next: href('Where the visitor goes once it is sent.').optional(),
    },
    `The ${name} form.`,
  );

const screen = (description: string) =>
  group({ heading: text('Its heading.'), text: text('Its text.'), action: link('Its button.') }, description);

export const formsSchema = group(
  {
    trial: form('trial').extend({ activated: screen('Shown when the app sends a visitor back with ?activated=true.') }).describe('The trial form.'),
    waitlist: form('waitlist').extend({ joined: screen('Replaces the form once it is sent.') }).describe('The waitlist form.'),
    contact: form('contact'),
    subscribe: form('subscribe'),
    landing: form('landing-page email'),
  },
  'Every form of the site.',
);

export type Forms = z.output<typeof formsSchema>;
export type FormName = (typeof formNames)[number];
