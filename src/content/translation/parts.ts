import type { z } from 'zod';
import { factsOf, type Group, type Schema } from '../read/introspect';
import { INHERITED } from '../read/source';
import { fold } from '../read/suggest';
import {
  isBlank,
  itemsOf,
  textOf,
  valueAt,
  type MapNode,
  type Node,
  type TextNode,
} from '../read/tree';
import { hasWords, isFixedValue, isGroup, roleOf } from './roles';

// A file's tree, seen through its schema before any value has been read.

export interface Part {
  key: string;
  schema: Schema;
  /** Absent for an optional field that the file leaves out. */
  node?: Node;
  /** The node is the schema's default, which the file does not hold. */
  isDefault?: boolean;
}

export const EMPTY: MapNode = { type: 'map', offset: INHERITED, flow: false, pairs: [] };

export const textNode = (text: string): TextNode => ({
  type: 'text',
  offset: INHERITED,
  end: INHERITED,
  plain: false,
  text,
});

/** The schema of a node, which for a section depends on its type. */
export function variantOf(node: Node | undefined, schema: Schema): Schema {
  const { variants } = factsOf(schema);
  if (!variants) return schema;
  const type = fold(textOf(valueAt(node, variants.key)));
  return [...variants.byName].find(([name]) => fold(name) === type)?.[1] ?? schema;
}

export const groupOf = (node: Node | undefined, schema: Schema) =>
  factsOf(variantOf(node, schema)).group;

/** The field that a typed key means. An entry under a name of the editor's keeps that name. */
export function fieldOf({ fields, others, names }: Group, typed: string) {
  const name = names.get(fold(typed));
  const key = name && (name in fields ? name : 'excerpt');
  const schema = key ? fields[key] : others;
  return schema && { key: key ?? typed, schema };
}

const defaults = new WeakMap<Schema, Node | undefined>();

function defaultOf(schema: z.ZodType) {
  if (!defaults.has(schema)) {
    const { data } = schema.safeParse(undefined, { jitless: true });
    const isText = typeof data === 'string';
    defaults.set(schema, isText ? textNode(data) : data && isGroup(schema) ? EMPTY : undefined);
  }
  return defaults.get(schema);
}

/** Every field of a group: those of the file in its order, then those that it leaves out. */
export function partsOf(node: Node | undefined, group: Group): Part[] {
  const parts = new Map<string, Part>();
  for (const { key, value } of node?.type === 'map' ? node.pairs : []) {
    const field = fieldOf(group, key);
    if (field && !isBlank(value) && !parts.has(field.key))
      parts.set(field.key, { ...field, node: value });
  }
  for (const [key, schema] of Object.entries(group.fields).filter(([key]) => !parts.has(key))) {
    const { standsFor = '' } = factsOf(schema).hint;
    parts.set(key, {
      key,
      schema,
      node: parts.get(standsFor)?.node ?? defaultOf(schema),
      isDefault: true,
    });
  }
  return [...parts.values()];
}

/** Every text in a node that a translation should state. */
export function wordsIn(node: Node | undefined, schema: Schema): string[] {
  if (!node || roleOf(schema) !== 'words') return [];
  const { element } = factsOf(schema);
  if (element) return itemsOf(node).flatMap((item) => wordsIn(item, element));
  const group = groupOf(node, schema);
  if (group) return partsOf(node, group).flatMap((part) => wordsIn(part.node, part.schema));
  const text = textOf(node);
  return hasWords(text) && !isFixedValue(text, schema) ? [text] : [];
}

/** A node of the source, as part of a translation. */
export function inherit(node: Node): Node {
  if (node.type === 'list') return { ...node, offset: INHERITED, items: node.items.map(inherit) };
  if (node.type !== 'map') return { ...node, offset: INHERITED };
  const pairs = node.pairs.map(({ key, value }) => inheritedPair(key, inherit(value)));
  return { ...node, offset: INHERITED, pairs };
}

export const inheritedPair = (key: string, value: Node) => ({ key, offset: INHERITED, value });
