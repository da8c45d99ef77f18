import { z } from 'zod';
import { factsOf, type Schema } from '../read/introspect';
import { flag, text } from '../schemas/fields';
import { NAME_KEYS, TRANSLATES } from './pairing';
import { isGroup, roleOf } from './roles';

/** What a translation says about itself. */
export const stateShape = {
  translatedFrom: text(
    'Marks the version of the source that this translates. When the source changes, the check prints the new mark.',
  ).optional(),
  draft: flag('Keeps the translation off the public site. It still shows in the preview.'),
  sample: flag('Marks a translation that nobody has reviewed. The launch check lists it.'),
};

/** The fields of a page that a translation sets for itself. */
export const OWN_KEYS = ['slug', 'aliases', 'updated', 'noindex'];

const translates = text('The heading, title or label of the item in the source, as typed there.');

function groupSchema(source: z.ZodObject, kept: string[]) {
  const { shape, description = '' } = source;
  const fields = Object.entries<z.ZodType>(shape).flatMap(([key, field]): [string, z.ZodType][] => {
    if (field instanceof z.ZodLiteral) return [[key, field]];
    if (roleOf(field) === 'fixed' && !kept.includes(key)) return [];
    return [[key, wordsSchema(field).optional()]];
  });
  const group = z.strictObject(Object.fromEntries(fields));
  const others = factsOf(source).group?.others;
  return (others ? group.catchall(wordsSchema(others)) : group).describe(description);
}

function itemSchema(schema: Schema): z.ZodType {
  const { core, variants } = factsOf(schema);
  const named = (group: z.ZodObject): z.ZodObject =>
    groupSchema(group, NAME_KEYS)
      .extend({ [TRANSLATES]: translates.optional() })
      .describe(group.description ?? '');
  if (!variants) return named(core as z.ZodObject);
  const options = [...variants.byName.values()].map(named);
  return z.discriminatedUnion(variants.key, options as [z.ZodObject]);
}

function wordsSchema(schema: Schema): z.ZodType {
  const { core, element } = factsOf(schema);
  const about = (schema as z.ZodType).description ?? core.description ?? '';
  if (core instanceof z.ZodObject) return groupSchema(core, []).describe(about);
  if (core instanceof z.ZodRecord)
    return z.record(z.string(), wordsSchema(core.valueType)).describe(about);
  return element && isGroup(element)
    ? z.array(itemSchema(element)).describe(about)
    : core.describe(about);
}

/** The shape of a translation of a file with this schema, for editors' forms and autocompletion. */
export function translationSchema(schema: Schema): z.ZodType {
  const { core } = factsOf(schema);
  if (core instanceof z.ZodObject) return groupSchema(core, OWN_KEYS).extend(stateShape);
  const item = itemSchema((core as z.ZodArray).element) as z.ZodObject;
  return z.array(item.extend(stateShape));
}
