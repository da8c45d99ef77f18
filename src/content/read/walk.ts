import { z } from 'zod';
import { isAssetFormat, type FieldFormat } from '../schemas/fields';
import { parseLanguage } from '../language';
import { parseAddress, parseLink } from './addresses';
import type { Body } from './body';
import { parseDay } from './dates';
import { factsOf, type Schema } from './introspect';
import { nameOf } from './issues';
import { readMarkedText } from './marked-text';
import { fillPlaceholders, type Lookup } from './placeholders';
import {
  parseCategory,
  parseChoice,
  parseFlag,
  parseFormName,
  parseNumber,
  parseSlug,
  type Category,
} from './scalars';
import type { Outcome, Source } from './source';
import { asItems, isBlank, isNull, textOf, type Node, type TextNode } from './tree';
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
  /** Of a text that has Markdown in it. */
  body?: Body;
}

/** The state of one walk over a file and its schema together. */
export interface Walk extends Vocabulary {
  source: Source;
  fields: Field[];
  /** The Markdown of each text that has any. */
  bodies: Map<Node, Body | undefined>;
  /** Paths whose problem is already reported. */
  failed: Set<string>;
  /** Reads a value. An empty one gives `undefined`, and a wrong one `null`. */
  visit: (node: Node, schema: Schema, path: Path) => unknown;
  fail: (path: Path, offset: number, message?: string) => null;
}

const formats = {
  date: parseDay,
  link: parseLink,
  address: parseAddress,
  slug: parseSlug,
  language: parseLanguage,
};

function parseScalar(text: string, schema: Schema, walk: Walk): Outcome<unknown> {
  const { core, format, choices } = factsOf(schema);
  // Word processors curl the quotes that were meant for YAML.
  const bare = text.replace(/^[“‘„](.*)[”’“]$/, '$1');
  if (choices) return parseChoice(bare, choices);
  if (core instanceof z.ZodBoolean) return parseFlag(bare);
  if (core instanceof z.ZodNumber) return parseNumber(bare);
  if (format === 'price') return /\d/.test(bare) ? parseNumber(bare) : { value: bare };
  if (format === 'category')
    return walk.categories ? parseCategory(bare, walk.categories) : { value: bare };
  if (format === 'form') return walk.forms ? parseFormName(bare, walk.forms) : { value: bare };
  if (isAssetFormat(format)) return { value: bare };
  return format ? formats[format](bare) : { value: text };
}

function walkText(node: TextNode, schema: Schema, path: Path, walk: Walk) {
  const filled = fillPlaceholders(node.text.trim(), walk.source, node.offset, walk.lookup);
  if (!filled.complete) return walk.fail(path, node.offset);
  if (!filled.text) return undefined;
  walk.bodies.set(node, readMarkedText(node, filled, factsOf(schema).markup, walk.source));
  const { value, problem } = parseScalar(filled.text, schema, walk);
  return problem ? walk.fail(path, node.offset, problem) : value;
}

/** `[“a, b”]` is two items, since only straight quotes hold a comma. */
function warnOfSplitQuote(items: Node[], { source }: Walk) {
  const opening = items.findIndex((item) => /^[“„][^”“]*$/.test(textOf(item)));
  const isClosed = items.slice(opening + 1).some((item) => /^[^“„]*[”“]$/.test(textOf(item)));
  if (items[opening] && isClosed)
    source.warn(
      items[opening].offset,
      'curly quotes do not hold a comma, so this is split into several items. Use straight ones (").',
    );
}

function walkList(node: Node, element: Schema, path: Path, walk: Walk) {
  warnOfSplitQuote(asItems(node), walk);
  const items: unknown[] = [];
  for (const item of asItems(node)) {
    const value = walk.visit(item, element, [...path, items.length]);
    if (value !== undefined) items.push(value);
  }
  return items.length > 0 ? items : undefined;
}

function walkNode(node: Node, schema: Schema, path: Path, walk: Walk): unknown {
  const { required, format, element, group, variants } = factsOf(schema);
  if (node.type === 'broken') return walk.fail(path, node.offset);
  // Where a value is required, null is a word.
  const isWord = required && node.type === 'text' && isNull(node.text);
  if (isBlank(node) && !isWord) return undefined;

  if (element) return walkList(node, element, path, walk);
  if (variants) return walkVariant(node, variants, path, walk);
  if (group) return walkGroup(node, group, path, walk);
  if (node.type === 'text') return walkText(node, schema, path, walk);

  const [only, ...others] = node.type === 'list' ? node.items : [];
  if (only && others.length === 0 && format) return walkNode(only, schema, path, walk);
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
    bodies: new Map(),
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
          body: walk.bodies.get(node),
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
