import type { z } from 'zod';
import { choice, email, flag, group, href, link, list, optionalList, text } from './fields';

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
      mailTo: email('Who receives it when a visitor sends it as a mail instead.'),
      mailSubject: text('The subject of that mail.'),
      next: href('Where the visitor goes once it is sent.').optional(),
    },
    `The ${name} form.`,
  );

const screen = (description: string) =>
  group({ heading: text('Its heading.'), text: text('Its text.'), action: link('Its button.') }, description);

const consent = group(
  {
    text: text('The sentence. {terms} and {privacy} mark where the two links go.'),
    terms: link('The link to the terms of service.'),
    privacy: link('The link to the privacy policy.'),
  },
  'What sending the form agrees to.',
);

const consultation = group(
  {
    text: text('The words before the link.'),
    label: text('The words of the link.'),
    to: email('Who receives the mail.'),
    subject: text('Its subject.'),
    body: text('Its text. A field name in braces, such as {company}, becomes the answer, or the label in square brackets while there is none.'),
  },
  'A mail link under the form, filled from what is typed.',
);

export const formsSchema = group(
  {
    trial: form('trial')
      .extend({ consent, consultation, activated: screen('Shown when the app sends a visitor back with ?activated=true.') })
      .describe('The trial form.'),
    waitlist: form('waitlist').extend({ joined: screen('Replaces the form once it is sent.') }).describe('The waitlist form.'),
    contact: form('contact'),
    subscribe: form('subscribe'),
    landing: form('landing-page email'),
  },
  'Every form of the site.',
);

export type Forms = z.output<typeof formsSchema>;
export type FormName = (typeof formNames)[number];
/** Any one form: what all have, and perhaps what only the trial or the waitlist has. */
export type Form = Forms['contact'] & Partial<Forms['trial'] & Forms['waitlist']>;
export type FormField = z.output<typeof field>;
