import { z } from 'zod';
import type { FieldFormat } from '../schemas/fields';
import { parseAddress, parseLink } from './addresses';
import { parseDay } from './dates';
import { choicesOf, factsOf } from './introspect';
import { nameOf } from './issues';
import { fillPlaceholders, type Lookup } from './placeholders';
import {
  parseCategory,
  parseChoice,
  parseFlag,
  parseFormName,
  parseNumber,
  parseSlug,
  splitList,
  type Category,
} from './scalars';
import type { Parsed, Source } from './source';
import type { Node, TextNode } from './tree';
import { walkGroup, walkVariant } from './walk-group';

export type Path = PropertyKey[];

/** What values are read against. Without its list, a category or a form is taken as typed. */
export interface Vocabulary {
  lookup: Lookup;
  categories?: Category[];
  forms?: string[];
}

/** One value of a file, as read. */
export interface Field {
  path: Path;
  offset: number;
  value: unknown;
  /** The text that a single value was read from. */
  typed?: string;
  format?: FieldFormat;
}

/** The state of one walk over a file and its schema together. */
export interface Walk extends Vocabulary {
  source: Source;
  fields: Field[];
  /** Paths whose problem is already reported. */
  failed: Set<string>;
  /** Reads a value. An empty one gives `undefined`, and a wrong one `null`. */
  visit: (node: Node, schema: z.core.$ZodType, path: Path) => unknown;
  fail: (path: Path, offset: number, message?: string) => null;
}

const formats = { date: parseDay, link: parseLink, address: parseAddress, slug: parseSlug };

function parseScalar(text: string, schema: z.core.$ZodType, walk: Walk): Parsed<unknown> {
  const { core, format } = factsOf(schema);
  const choices = choicesOf(core);
  // Word processors curl the quotes that were meant for YAML.
  const bare = text.replace(/^[“‘„](.*)[”’“]$/, '$1');
  if (choices) return parseChoice(bare, choices);
  if (core instanceof z.ZodBoolean) return parseFlag(bare);
  if (core instanceof z.ZodNumber) return parseNumber(bare);
  if (format === 'price') return /\d/.test(bare) ? parseNumber(bare) : { value: bare };
  if (format === 'category')
    return walk.categories ? parseCategory(bare, walk.categories) : { value: bare };
  if (format === 'form') return walk.forms ? parseFormName(bare, walk.forms) : { value: bare };
  if (format === 'image' || format === 'file') return { value: bare };
  return format ? formats[format](bare) : { value: text };
}

function walkText(node: TextNode, schema: z.core.$ZodType, path: Path, walk: Walk) {
  const filled = fillPlaceholders(node.text.trim(), walk.source, node.offset, walk.lookup);
  if (!filled.complete) return walk.fail(path, node.offset);
  if (!filled.text) return undefined;
  const { value, problem } = parseScalar(filled.text, schema, walk);
  return problem ? walk.fail(path, node.offset, problem) : value;
}

function walkList(node: Node, schema: z.ZodArray, path: Path, walk: Walk) {
  const nodes =
    node.type === 'text'
      ? splitList(node.text).map((text) => ({ ...node, text }))
      : node.type === 'list'
        ? node.items
        : [node];
  const items: unknown[] = [];
  for (const item of nodes) {
    const value = walk.visit(item, schema.element, [...path, items.length]);
    if (value !== undefined) items.push(value);
  }
  return items.length > 0 ? items : undefined;
}

function walkNode(node: Node, schema: z.core.$ZodType, path: Path, walk: Walk): unknown {
  const { core, required } = factsOf(schema);
  if (node.type === 'broken') return walk.fail(path, node.offset);
  if (node.type === 'text' && !node.text.trim()) return undefined;
  // Other tools write null for an empty value. Where a value is required, it is a word.
  if (node.type === 'text' && node.plain && !required && /^(~|null)$/i.test(node.text))
    return undefined;
  if (node.type === 'list' && node.items.length === 0) return undefined;

  if (core instanceof z.ZodArray) return walkList(node, core, path, walk);
  if (core instanceof z.ZodDiscriminatedUnion) return walkVariant(node, core, path, walk);
  if (core instanceof z.ZodObject || core instanceof z.ZodRecord)
    return walkGroup(node, core, path, walk);
  if (node.type === 'text') return walkText(node, schema, path, walk);

  const [only, ...others] = node.type === 'list' ? node.items : [];
  if (only && others.length === 0 && factsOf(schema).format)
    return walkNode(only, schema, path, walk);
  const found = node.type === 'list' ? 'a list' : 'a group of fields';
  return walk.fail(
    path,
    node.offset,
    `${nameOf(path)} takes one value, but this reads as ${found}. If it is text with a colon or brackets, put quotes around it.`,
  );
}

/** Turns text into what the schema expects at each place, and notes where each value stood. */
export function startWalk(source: Source, vocabulary: Vocabulary): Walk {
  const walk: Walk = {
    ...vocabulary,
    source,
    fields: [],
    failed: new Set(),
    visit(node, schema, path) {
      const value = walkNode(node, schema, path, walk);
      if (value !== undefined && value !== null) {
        const typed = node.type === 'text' ? node.text : undefined;
        walk.fields.push({
          path,
          offset: node.offset,
          value,
          typed,
          format: factsOf(schema).format,
        });
      }
      return value;
    },
    fail(path, offset, message) {
      walk.failed.add(path.join('.'));
      if (message) source.error(offset, message);
      return null;
    },
  };
  return walk;
}
