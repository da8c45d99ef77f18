import { isCollection, isMap, isScalar, isSeq, visit, type Document } from 'yaml';
import { applyEdits, type Edit } from '../../content/read/rewrite';
import { lineEnd } from '../../content/read/source';
import { arrangeBlock } from './arrange-block';
import { arrangeFlow } from './arrange-flow';
import { columnOf, entriesOf, type Collection, type Entry, type Planned } from './entries';
import { pairUp } from './pair-up';
import { isEmpty, isSame, MERGE, parseWithTokens, plainOf } from './plain';
import type { Fields, Plain } from './plain';
import { fitsBlock, INDENT, indented, writeBlock, writeFlow } from './write';
import { writeItem, writeText, writeValue } from './write';

interface File {
  text: string;
  document: Document;
}

type Wanted = Omit<Planned, 'edits'>;

const below = (lines: string[], column: number) =>
  indented(lines, column)
    .map((line) => `\n${line}`)
    .join('');

/** Text under `|` or `>` stays there, at the indentation that it has. */
function retypeBlock(text: string, entry: Entry, start: number, wanted: string): Edit[] {
  const [header = ''] = /^\S+/.exec(text.slice(start)) ?? [];
  const body = lineEnd(text, start);
  const margin = /^ +(?=\S)/m.exec(text.slice(body, entry.end))?.[0].length;
  const lines = wanted.split('\n');
  const kept = header.replace(/\d/, '').replace('>', lines.length > 1 ? '|' : '>');
  const [head, rest] = fitsBlock(wanted)
    ? [kept, below(lines, margin ?? columnOf(text, entry.start) + INDENT)]
    : [writeText(wanted, false), ''];
  return [
    { start, end: start + header.length, text: head },
    { start: body, end: Math.max(body, entry.end), text: rest },
  ];
}

/** Writes a value afresh. Its key, its anchor and the comment after it stay. */
function replaceValue({ text }: File, entry: Entry, wanted: Plain): Edit[] {
  const { value, slot, end, inFlow } = entry;
  const style = isScalar(value) ? value.type : undefined;
  const isBlock = style?.startsWith('BLOCK');
  const start = value && end > slot ? value.range[0] : slot;
  if (isBlock && typeof wanted === 'string') return retypeBlock(text, entry, start, wanted);

  const column = columnOf(text, entry.start);
  const after = lineEnd(text, end);
  // Under `|`, a comment on the next line would become part of the text.
  const commentFollows = text.slice(after).search(`^\\s*\\n {${column + 1},}#`) === 0;
  const staysInline =
    typeof wanted === 'string' && (inFlow || commentFollows || !wanted.includes('\n'));
  const [head, ...lines] = staysInline
    ? [writeText(wanted, inFlow, style)]
    : inFlow || commentFollows
      ? [writeFlow(wanted)]
      : (entry.key ? writeValue : writeItem)(wanted);

  const inPlace = head && end > slot && !isBlock && !(isCollection(value) && !value.flow);
  const colon = entry.key && slot === entry.key.range[1] ? ':' : '';
  return [
    inPlace ? { start, end, text: head } : { start: slot, end, text: head && `${colon} ${head}` },
    ...(lines.length > 0
      ? [{ start: after, end: after, text: below(lines, column + INDENT) }]
      : []),
  ];
}

/** What a group must say itself, given what it takes from `<<`. */
function ownFields(wanted: Fields, before: [string, Plain][]): [string, Plain][] {
  const at = before.findIndex(([key]) => key === MERGE);
  const merged = before[at]?.[1];
  if (!(merged instanceof Map)) return [...wanted];
  const own = [...wanted].filter(
    ([key, value]) => before.some(([typed]) => typed === key) || !isSame(merged.get(key), value),
  );
  for (const key of merged.keys()) if (!wanted.has(key)) own.push([key, '']);
  return own.toSpliced(at, 0, [MERGE, merged]);
}

function planFields(before: [string, Plain][], wanted: Fields): Wanted[] {
  const fields = ownFields(wanted, before).map(([key, value]) => {
    const from = before.findIndex(([typed]) => typed === key);
    return { key, value, from: from < 0 ? undefined : from };
  });
  // A group under a new name, such as a plan with another id, is the one that lost its own.
  const added = fields.filter(({ from, value }) => from === undefined && value instanceof Map);
  const gone = before.filter(
    ([typed, value]) => value instanceof Map && !fields.some(({ key }) => key === typed),
  );
  const [renamed, former] = [added[0], gone[0]];
  if (renamed && former && added.length + gone.length === 2) renamed.from = before.indexOf(former);
  return fields;
}

function planItems(before: Plain[], wanted: Plain[]): Wanted[] {
  const origins = pairUp(before, wanted);
  return wanted.map((value, index) => ({ value, from: origins[index] }));
}

function patchCollection(file: File, node: Collection, wanted: Fields | Plain[]): Edit[] {
  const { text, document } = file;
  const entries = entriesOf(text, node);
  const before = entries.map(({ key, value }): [string, Plain] => [
    String(plainOf(key, document)),
    plainOf(value, document),
  ]);
  const values = before.map(([, value]) => value);
  const planned = Array.isArray(wanted) ? planItems(values, wanted) : planFields(before, wanted);

  const plan = planned.map(({ key, value, from }): Planned => {
    const entry = entries[from ?? -1];
    const edits = entry && !isSame(values[from ?? -1], value) ? patchEntry(file, entry, value) : [];
    if (entry?.key && key !== undefined && key !== before[from ?? -1]?.[0])
      edits.push({ start: entry.start, end: entry.key.range[1], text: writeFlow(key) });
    return { key, value, from, edits };
  });
  if (plan.length === entries.length && plan.every(({ from }, index) => from === index))
    return plan.flatMap(({ edits }) => edits);
  return node.flow
    ? [arrangeFlow(text, entries, plan, node.range[1] - 1)]
    : [arrangeBlock(text, entries, plan)];
}

/** A pair typed in a list, as in `[a: b]`, has no brackets to arrange its entries in. */
const canHold = (node: unknown, wanted: Plain): node is Collection =>
  ((isSeq(node) && Array.isArray(wanted)) || (isMap(node) && wanted instanceof Map)) &&
  node.items.length > 0 &&
  !!node.srcToken;

function patchEntry(file: File, entry: Entry, wanted: Plain) {
  return typeof wanted !== 'string' && !isEmpty(wanted) && canHold(entry.value, wanted)
    ? patchCollection(file, entry.value, wanted)
    : replaceValue(file, entry, wanted);
}

/** Writes out an alias whose anchor has gone or now comes later. */
function mendAliases(text: string, original: Document) {
  const anchored = new Map<string, Plain>();
  visit(original, {
    Value: (_, node) => void (node.anchor && anchored.set(node.anchor, plainOf(node, original))),
  });
  const document = parseWithTokens(text);
  const edits: Edit[] = [];
  visit(document, {
    Alias(_, alias) {
      const [start = 0, end = 0] = alias.range ?? [];
      if (!alias.resolve(document))
        edits.push({ start, end, text: writeFlow(anchored.get(alias.source) ?? '') });
    },
  });
  return applyEdits(text, edits);
}

/** The reader takes an anchor that nothing uses for text that lacks its quotes. */
function dropIdleAnchors(text: string) {
  const edits: Edit[] = [];
  visit(parseWithTokens(text), {
    Scalar(_, { anchor, range }) {
      if (!anchor || text.includes(`*${anchor}`)) return;
      const start = text.lastIndexOf(`&${anchor}`, range?.[0]);
      const end = start + anchor.length + 1;
      edits.push({ start, end: text[end] === ' ' ? end + 1 : end, text: '' });
    },
  });
  return applyEdits(text, edits);
}

/**
 * Makes YAML say `wanted`, and leaves every byte that need not change. An alias that is not itself
 * changed stays an alias, and so follows a change to its anchor.
 */
export function patchYaml(text: string, wanted: Fields | Plain[]) {
  const document = parseWithTokens(text);
  const { contents } = document;
  if (isSame(plainOf(contents, document), wanted)) return text;
  if (canHold(contents, wanted)) {
    const patched = applyEdits(text, patchCollection({ text, document }, contents, wanted));
    return dropIdleAnchors(mendAliases(patched, document));
  }
  if (isEmpty(wanted)) return text;
  const [start = 0, end = 0] = contents?.range ?? [];
  const comments = (text.slice(0, start) + text.slice(end)).trim();
  return `${[comments || [], writeBlock(wanted)].flat().join('\n')}\n`;
}
