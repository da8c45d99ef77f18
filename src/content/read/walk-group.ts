import { z } from 'zod';
import { hints } from '../schemas/hints';
import { choicesOf, excerptNames, factsOf } from './introspect';
import { nameOf } from './issues';
import { parseChoice } from './scalars';
import { slugify } from './slugify';
import { closest, fold, quote, suggest } from './suggest';
import type { MapNode, Node, Pair } from './tree';
import type { Path, Walk } from './walk';

function notAGroup(node: Node, example: string, path: Path, walk: Walk) {
  const found = node.type === 'list' ? 'a list' : 'plain text';
  return walk.fail(
    path,
    node.offset,
    `${nameOf(path)} takes fields, but this reads as ${found}. Write each on a line of its own, with a space after the colon, such as "${example}: …".`,
  );
}

function explainUnknown({ key, value }: Pair, parent: MapNode, names: string[]) {
  if (parent.flow && value.type === 'text' && !value.text && !closest(key, names)) {
    return `${quote(key)} reads as a field, because a comma between { } ends the value before it. Put quotes around that whole value.`;
  }
  const fix = suggest(key, names, `Check its indentation, or use one of: ${names.join(', ')}.`);
  return `there is no field ${quote(key)} here. ${fix}`;
}

function explainMissing(name: string, schema: z.ZodType, typed: boolean) {
  const { core } = factsOf(schema);
  const choices = choicesOf(core);
  const hint = [
    schema.description ?? core.description,
    choices && `Use one of: ${choices.join(', ')}.`,
  ];
  return [`"${name}" is ${typed ? 'empty. Fill it in' : 'missing. Add it'}.`, ...hint]
    .filter(Boolean)
    .join(' ');
}

export function walkGroup(node: Node, schema: z.ZodObject | z.ZodRecord, path: Path, walk: Walk) {
  const { names } = factsOf(schema);
  const shape: Record<string, z.ZodType> = schema instanceof z.ZodObject ? schema.shape : {};
  const others = schema instanceof z.ZodObject ? schema.def.catchall : schema.valueType;
  if (node.type !== 'map') return notAGroup(node, Object.keys(shape)[0] ?? 'name', path, walk);

  const named = others && hints.get(others)?.named;
  const values = new Map<string, unknown>();
  const offsets = new Map<string, number>();
  for (const pair of node.pairs) {
    const known = names.get(fold(pair.key));
    const name = known ?? (named ? slugify(pair.key) || pair.key : pair.key);
    const slip = named && pair.value.type !== 'map' && closest(name, Object.keys(shape));
    const field = known ? (shape[known] ?? shape.excerpt) : !slip && others;
    const earlier = offsets.get(name);
    if (!field || field instanceof z.ZodNever) {
      walk.fail([...path, name], pair.offset, explainUnknown(pair, node, Object.keys(shape)));
      // A misspelt field is one mistake, not also a missing field.
      const meant = closest(name, Object.keys(shape));
      if (meant) walk.fail([...path, meant], pair.offset);
    } else if (earlier === undefined) {
      offsets.set(name, pair.offset);
      const value = walk.visit(pair.value, field, [...path, name]);
      if (value !== undefined) values.set(name, value);
    } else {
      const { line } = walk.source.position(earlier);
      walk.fail(
        [...path, name],
        pair.offset,
        `"${name}" is given twice, here and on line ${line}. Keep one, or start a new list item with a dash.`,
      );
    }
  }
  if (values.size === 0 && path.length > 0) return undefined;

  if (shape.excerpt) {
    const excerpt = excerptNames.map((name) => values.get(name)).find(Boolean);
    for (const name of excerptNames) if (!shape[name]) values.delete(name);
    if (excerpt) values.set('excerpt', excerpt);
  }
  for (const [name, field] of Object.entries(shape)) {
    if (values.has(name) || !factsOf(field).required || walk.failed.has([...path, name].join('.')))
      continue;
    walk.fail(
      [...path, name],
      offsets.get(name) ?? node.offset,
      explainMissing(name, field, offsets.has(name)),
    );
  }
  return Object.fromEntries(values);
}

/** A group whose fields depend on one of them, as a section's do on its `type`. */
export function walkVariant(node: Node, schema: z.ZodDiscriminatedUnion, path: Path, walk: Walk) {
  const key = schema.def.discriminator;
  if (node.type !== 'map') return notAGroup(node, key, path, walk);
  const variants = new Map(
    (schema.options as z.ZodObject[]).flatMap((option) =>
      (choicesOf(option.shape[key] as z.ZodType) ?? []).map((name) => [name, option] as const),
    ),
  );
  const names = [...variants.keys()];
  const given = node.pairs.find((pair) => fold(pair.key) === fold(key))?.value;
  if (given?.type === 'broken') return walk.fail(path, node.offset);
  if (given?.type !== 'text' || !given.text) {
    return walk.fail(
      path,
      node.offset,
      `"${key}" is missing. Add it, with one of: ${names.join(', ')}.`,
    );
  }
  const { value = '', problem } = parseChoice(given.text, names);
  const variant = variants.get(value);
  return variant ? walkGroup(node, variant, path, walk) : walk.fail(path, given.offset, problem);
}
