import { parseDay } from '../../content/read/dates';
import { excerptNames } from '../../content/read/introspect';
import { parseChoice, parseFlag, splitList } from '../../content/read/scalars';
import { slugify } from '../../content/read/slugify';
import { fold } from '../../content/read/suggest';
import { isNull } from '../../content/read/tree';
import { stateShape } from '../../content/translation/schema';
import { isEmpty, type Fields, type Plain } from '../yaml/plain';
import { hasOnlyNamed, isFoldedAway, MORE, NAME, NAMED, VALUE } from './shape';
import type { GroupShape, Shape, ValueShape } from './shape';

// A file may spell a thing in any way that the reader takes. Its form has one way.

export type FormValue = string | boolean | null | undefined | FormValue[] | Form;
export interface Form {
  [name: string]: FormValue;
}

const isNothing = (plain: Plain, { required }: Shape) =>
  isEmpty(plain) || (typeof plain === 'string' && !required && isNull(plain));

export const fieldsIn = (plain: Plain | undefined): Fields =>
  plain instanceof Map ? plain : new Map();

export function itemsIn(plain: Plain | undefined, shape: Shape): Plain[] {
  if (plain === undefined || isNothing(plain, shape)) return [];
  if (typeof plain === 'string') return splitList(plain).flatMap((item) => item.trim() || []);
  return Array.isArray(plain) ? plain.filter((item) => !isStateItem(item)) : [plain];
}

/** The key under which a file has a field. */
export function keyOf(name: string, shape: GroupShape, fields: Fields) {
  const others = name === 'excerpt' ? excerptNames.filter((other) => !shape.fields[other]) : [];
  const keys = [name, ...others].flatMap((one) =>
    [...fields.keys()].filter((key) => fold(key) === fold(one)),
  );
  return keys.find((key) => fields.get(key)) ?? keys[0];
}

/** What a translation says about itself, such as `draft: true`, as opposed to a plan of that name. */
const isState = ([key, value]: [string, Plain]) => key in stateShape && typeof value === 'string';

/** A translated file that is a list has that as an item. */
export const isStateItem = (item: Plain) => item instanceof Map && [...item].every(isState);

export const namedIn = (fields: Fields, shape: GroupShape) =>
  [...fields].filter(
    (pair) => !isState(pair) && !shape.fields[shape.spellings.get(fold(pair[0])) ?? ''],
  );

export function variantOf(plain: Plain | undefined, shape: Extract<Shape, { type: 'variants' }>) {
  const [, typed] = [...fieldsIn(plain)].find(([key]) => fold(key) === fold(shape.key)) ?? [];
  return shape.variants[parseChoice(String(typed), Object.keys(shape.variants)).value ?? ''];
}

function toValue(plain: Plain | undefined, shape: ValueShape) {
  const [typed] = [plain].flat();
  const text = typeof typed === 'string' && !isNothing(typed, shape) ? typed : shape.fallback;
  if (shape.control === 'flag') return parseFlag(text).value ?? false;
  if (shape.choices) return parseChoice(text, shape.choices).value ?? text;
  if (shape.linksTo && shape.format !== 'form' && !text.includes('{{')) return slugify(text);
  return text && shape.format === 'date' ? (parseDay(text).value ?? text) : text;
}

export const toNamed = ([name, plain]: [string, Plain], shape: Shape): Form => ({
  [NAME]: name,
  ...(shape.type === 'group' ? toGroup(plain, shape) : { [VALUE]: toForm(plain, shape) }),
});

function toGroup(plain: Plain | undefined, shape: GroupShape) {
  const [fields, { named }] = [fieldsIn(plain), shape];
  const [form, more]: [Form, Form] = [{}, {}];
  for (const [name, field] of Object.entries(shape.fields)) {
    const value = toForm(fields.get(keyOf(name, shape, fields) ?? name), field);
    (isFoldedAway(shape, name) ? more : form)[name] = value;
  }
  if (Object.keys(more).length > 0) form[MORE] = more;
  if (named) form[NAMED] = namedIn(fields, shape).map((entry) => toNamed(entry, named));
  return form;
}

/** What a form shows for a value of a file, or for its absence. */
export function toForm(plain: Plain | undefined, shape: Shape): FormValue {
  switch (shape.type) {
    case 'value':
      return toValue(plain, shape);
    case 'list':
      return itemsIn(plain, shape).map((item) => toForm(item, shape.item));
    case 'variants': {
      const variant = variantOf(plain, shape);
      return variant ? toGroup(plain, variant) : {};
    }
    case 'group':
      if (hasOnlyNamed(shape)) return toGroup(plain, shape)[NAMED];
      return shape.optional && fieldsIn(plain).size === 0 ? null : toGroup(plain, shape);
  }
}
