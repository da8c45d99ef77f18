import { Source } from '../content/read/source';
import { itemsOf, textOf, valueAt, type Node } from '../content/read/tree';
import { parseYaml } from '../content/read/yaml';
import { digestOf } from '../content/translation/digest';
import { treeOf } from '../content/translation/file';
import { captionOf, itemOf, TRANSLATES } from '../content/translation/pairing';
import { wordsIn } from '../content/translation/parts';
import { isListFile, ITEMS, readable, saveFile, OPENED, type FileType } from './file';
import { asForm, asList } from './forms/from-form';
import { hasOnlyNamed, isFoldedAway, MORE, NAME, NAMED, VALUE } from './forms/shape';
import type { GroupShape, Shape } from './forms/shape';
import { isStateItem, type Form, type FormValue } from './forms/to-form';
import { pairUp } from './yaml/pair-up';
import { patchYaml } from './yaml/patch';
import type { Plain } from './yaml/plain';

/** A value of the source as it was read, and as it is being saved. */
type Original = [before?: Node, now?: Node];

const within = (original: Original, key: string) =>
  original.map((node) => valueAt(node, key)) as Original;

/** Whether a form says more than what it is and what it translates. */
const hasContent = (value: FormValue): boolean =>
  value && typeof value === 'object'
    ? Object.entries(value).some(
        ([key, part]) => key !== 'type' && key !== NAME && hasContent(part),
      )
    : Boolean(value);

function handlesOf(list: Node | undefined, { schema }: Shape) {
  const items = itemsOf(list).map((node) => itemOf(node, schema));
  return items.map((item) => ({
    node: item.node,
    key: item.name?.key ?? TRANSLATES,
    text: item.name ? textOf(item.name.node) : captionOf(item, items),
    words: wordsIn(item.node, schema),
  }));
}

/**
 * Ties each item to one of the source. It stays with the one that it names, even if that is being
 * reworded. One that names none takes the one beside it if both lists run alike, and else the only
 * one of its type that is left. A blank one stays, so that the form goes on showing every item.
 */
function tieItems(values: FormValue[], shape: Shape, original: Original): FormValue[] {
  const [before = [], now = []] = original.map((list) => handlesOf(list, shape));
  const origins = pairUp(
    before.map(({ words }) => words),
    now.map(({ words }) => words),
  );
  const forms = values.map(asForm);
  const said = (form: Form, key: string) => form[key] || asForm(form[MORE])[key];
  const names = (form: Form) => before.findIndex(({ key, text }) => said(form, key) === text);
  const taken = new Set(forms.map((form) => origins.indexOf(names(form))));

  const namesNone = (form: Form) => !form[TRANSLATES] && !now.some(({ key }) => said(form, key));
  const isAligned =
    forms.length === now.length &&
    forms.every((form, index) => namesNone(form) || origins.indexOf(names(form)) === index);

  return forms.flatMap((form) => {
    const group = shape.type === 'variants' ? shape.variants[String(form[shape.key])] : shape;
    const isNew = namesNone(form);
    const fits = ({ node }: (typeof now)[number], index: number) =>
      !taken.has(index) &&
      (shape.type !== 'variants' || textOf(valueAt(node, 'type')) === form.type);
    // In doubt it stays untied, and the check asks which item it translates.
    const left = isAligned || now.filter(fits).length === 1 ? now.findIndex(fits) : -1;
    const index = isNew ? left : origins.indexOf(names(form));
    const handle = now[index];
    if (!handle || group?.type !== 'group') return isNew && !hasContent(form) ? [] : form;

    taken.add(index);
    const tied = tieGroup(form, group, [before[origins[index] ?? -1]?.node, handle.node]);
    if (isNew && handle.words.length === 0 && !hasContent(tied)) return [];
    const named = { [handle.key]: handle.text };
    return isFoldedAway(group, handle.key)
      ? { ...tied, [MORE]: { ...asForm(tied[MORE]), ...named } }
      : { ...tied, ...named };
  });
}

function tieNamed(values: FormValue, shape: Shape, original: Original) {
  const entries = asList(values).map(asForm);
  return entries
    .map((entry) =>
      shape.type === 'group'
        ? tieGroup(entry, shape, within(original, String(entry[NAME])))
        : entry,
    )
    .filter((entry) => (shape.type === 'group' ? hasContent(entry) : entry[VALUE]));
}

function tieGroup(form: Form, { fields, named }: GroupShape, original: Original): Form {
  const own = Object.entries(fields).filter(([name]) => name in form);
  const tied = own.map(([name, field]) => [name, tie(form[name], field, within(original, name))]);
  const entries = named && { [NAMED]: tieNamed(form[NAMED], named, original) };
  return { ...form, ...Object.fromEntries(tied), ...entries };
}

function tie(value: FormValue, shape: Shape, original: Original): FormValue {
  if (!value || shape.type === 'value' || shape.type === 'variants') return value;
  if (shape.type === 'list')
    return /^(group|variants)$/.test(shape.item.type)
      ? tieItems(asList(value), shape.item, original)
      : value;
  return shape.named && hasOnlyNamed(shape)
    ? tieNamed(value, shape.named, original)
    : tieGroup(asForm(value), shape, original);
}

/** Sveltia starts a translation as a copy with the texts blanked. This drops all that is as in the source. */
function withoutCopies(value: FormValue, source: FormValue, key = ''): FormValue {
  if (key === 'type' || key === NAME) return value || source;
  const isList = Array.isArray(value);
  const isSingle = !value || typeof value !== 'object' || (isList && typeof value[0] !== 'object');
  if (isSingle) return String(value) === String(source) ? undefined : value;
  const parts = Object.entries(value).map(
    ([name, part]) => [name, withoutCopies(part, asForm(source)[name], name)] as const,
  );
  return isList ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

function marked(fields: Plain, digest: string, { shape }: FileType) {
  const mark = (state?: Plain) =>
    new Map([['translatedFrom', ''], ...(state instanceof Map ? state : [])]).set(
      'translatedFrom',
      digest,
    );
  if (shape.type !== 'list') return mark(fields);
  const items = Array.isArray(fields) ? fields : [];
  return [mark(items.find(isStateItem)), ...items.filter((item) => !isStateItem(item))];
}

interface Translating {
  type: FileType;
  /** The form of the source, and its text as it is being saved. */
  source: { form: Form; text: string };
  /** What the translation's file holds by now. */
  current?: string;
}

/** The text of a translation. One whose words were changed is marked as up to date with its source. */
export function saveTranslation(typed: Form, { type, source, current }: Translating) {
  const isNew = !typed[OPENED] || typed[OPENED] === source.form[OPENED];
  const form = isNew ? { ...asForm(withoutCopies(typed, source.form)), [OPENED]: '' } : typed;
  const [was, saved] = [String(source.form[OPENED] ?? ''), source.text].map((text) =>
    readable(text, type),
  );
  const original = [was, saved].map((parts) =>
    treeOf({ tree: parseYaml(new Source('', parts?.yaml ?? '', [])) }),
  ) as Original;

  const tied = isListFile(type.shape)
    ? { ...form, [ITEMS]: tie(form[ITEMS], type.shape, original) }
    : asForm(tie(form, type.shape, original));
  const text = saveFile(tied, type, current);
  if (!isNew && saveFile(form, type) === form[OPENED]) return text;

  const { opening, yaml, closing, body, fields } = readable(text, type);
  const digest = digestOf(original[1], type.shape.schema, saved?.body.trim());
  return opening + patchYaml(yaml, marked(fields, digest, type)) + closing + body;
}
