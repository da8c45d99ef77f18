import {
  consentSchema,
  formFieldSchema,
  formSchema,
  formScreenSchema,
} from '../../content/schemas/forms';
import type { Fields, TypeWriter } from './from-zod';

/** The fields of `Form`. It defines the types that they need. */
export function formFields(types: TypeWriter): Fields {
  const { fields, ...form } = formSchema.shape;
  types.define('type Phrase', { text: 'String!', href: 'String' }, 'A part of a sentence.');
  const question = types.define('type FormQuestion', {
    ...formFieldSchema.shape,
    phrases: '[Phrase!]',
  });
  const screen = types.define('type FormScreen', {
    ...formScreenSchema.shape,
    isDownload: 'Boolean',
  });
  return {
    ...form,
    questions: `[${question}!]!`,
    consent: types.define('type FormConsent', { ...consentSchema.shape, phrases: '[Phrase!]!' }),
    activated: screen,
    joined: screen,
    assets: '[Asset!]!',
  };
}
