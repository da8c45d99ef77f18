import { z } from 'zod';
import { leadLimits } from '../../lib/lead-limits';
import {
  choice,
  email,
  flag,
  group,
  href,
  link,
  list,
  optionalList,
  sharedGroup,
  text,
} from './fields';

export const formNames = ['trial', 'waitlist', 'contact', 'subscribe', 'landing'] as const;

const field = group(
  {
    name: text('The name under which the answer is stored. Do not change it.'),
    label: text('The visible label.'),
    type: choice(
      ['text', 'email', 'tel', 'select', 'textarea', 'toggles'],
      'The kind of control.',
    ).default('text'),
    required: flag('The form cannot be sent without it.'),
    placeholder: text('A hint in the empty control, or the empty choice of a select.').optional(),
    autocomplete: text('What browsers may fill in, such as organization.').optional(),
    rows: z.int().min(1).describe('The height of a textarea in lines. Without it, 6.').optional(),
    options: optionalList(
      group(
        {
          value: text('What is stored.'),
          label: text('What is shown. Without it, the value.').optional(),
        },
        'One choice.',
      ),
      'The choices of a select or of toggles.',
    ),
  },
  'One field.',
)
  .refine(
    ({ type, options }) => options.length > 0 || !['select', 'toggles'].includes(type),
    'a select or toggles needs "options" to choose from',
  )
  .refine(
    ({ type, required }) => type !== 'toggles' || !required,
    'toggles cannot be required, so remove "required" or use a select',
  );

/** The back end refuses a lead that lacks one of these: see `check_fields` in supabase/migrations/. */
const neededFields: Record<FormName, string[]> = {
  trial: ['name', 'email', 'company', 'role'],
  waitlist: ['name', 'email'],
  contact: ['name', 'email', 'subject', 'message'],
  subscribe: ['email'],
  landing: ['email'],
};

const fieldsOf = (form: FormName) =>
  list(field, 'The fields, in order.')
    .max(leadLimits.fields)
    .superRefine((fields, context) => {
      for (const needed of neededFields[form]) {
        if (!fields.some(({ name, required }) => name === needed && required))
          context.addIssue(`the back end needs a field named "${needed}" with "required: true"`);
      }
      fields.forEach(({ name }, index) => {
        if (fields.findIndex((other) => other.name === name) < index)
          context.addIssue({
            code: 'custom',
            path: [index, 'name'],
            message: `an earlier field is also named "${name}", so rename this one`,
          });
      });
    });

const form = (name: FormName) =>
  group(
    {
      fields: fieldsOf(name),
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
  sharedGroup(
    'FormScreen',
    { heading: text('Its heading.'), text: text('Its text.'), action: link('Its button.') },
    description,
  );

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
    body: text(
      'Its text. A field name in braces, such as {company}, becomes the answer, or the label in square brackets while there is none.',
    ),
  },
  'A mail link under the form, filled from what is typed.',
);

export const formsSchema = group(
  {
    trial: form('trial')
      .extend({
        consent,
        consultation,
        activated: screen('Shown when the app sends a visitor back with ?activated=true.'),
      })
      .describe('The trial form.'),
    waitlist: form('waitlist')
      .extend({ joined: screen('Replaces the form once it is sent.') })
      .describe('The waitlist form.'),
    contact: form('contact'),
    subscribe: form('subscribe'),
    landing: form('landing').describe('The email box of a landing page.'),
  },
  'Every form of the site.',
);

/** Any one form: what all have, and perhaps what only the trial or the waitlist has. */
export const formSchema = z
  .object({ ...formsSchema.shape.trial.shape, ...formsSchema.shape.waitlist.shape })
  .partial({ consent: true, consultation: true, activated: true, joined: true })
  .describe('A form of content/forms.yaml.');

export type FormName = (typeof formNames)[number];
