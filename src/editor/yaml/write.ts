import type { Scalar } from 'yaml';
import { isEmpty, type Plain } from './plain';

// How values that the file did not have are written.

export const INDENT = 2;

const special = /^[\s,[\]{}#&*!|>'"%@`]|^[-?:](?!\d)|:(\s|$)|\s#|^(~|null|<<|\.{3}.*)$/i;
const unprintable = /[\p{Cc}\u00a0\u2028\u2029\ufeff]/u;

/** Text on one line, in the quotes that the value had where they can hold it. */
export function writeText(text: string, inFlow: boolean, style: Scalar['type'] = 'PLAIN') {
  if (style === 'QUOTE_DOUBLE' || unprintable.test(text)) return JSON.stringify(text);
  if (style === 'QUOTE_SINGLE') return `'${text.replaceAll("'", "''")}'`;
  const needsQuotes = !text || special.test(text) || (inFlow && /[,[\]{}]/.test(text));
  return needsQuotes ? JSON.stringify(text) : text;
}

/** Any value on one line. */
export function writeFlow(value: Plain): string {
  if (typeof value === 'string') return writeText(value, true);
  if (Array.isArray(value)) return `[${value.map(writeFlow).join(', ')}]`;
  const pairs = [...value].map(([key, part]) => `${writeFlow(key)}: ${writeFlow(part)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

export const indented = (lines: string[], columns: number) =>
  lines.map((line) => line && ' '.repeat(columns) + line);

/** Whether the text can stand under a `|` as it is. */
export const fitsBlock = (text: string) => !!text && !unprintable.test(text.replaceAll('\n', ''));

/** What follows a key's colon on its line, and the lines under it, not yet indented. */
export function writeValue(value: Plain): [head: string, ...lines: string[]] {
  if (typeof value !== 'string')
    return isEmpty(value) ? [writeFlow(value)] : ['', ...writeBlock(value)];
  return value.includes('\n') && fitsBlock(value)
    ? ['|', ...value.split('\n')]
    : [writeText(value, false)];
}

/** The same after a dash, where a list or a group starts on the dash's own line. */
export function writeItem(value: Plain): [head: string, ...lines: string[]] {
  const [head, ...lines] = writeValue(value);
  return head ? [head, ...lines] : [lines[0] ?? '', ...lines.slice(1)];
}

/** The lines of a field, or of an item if it has no key. */
export function writeEntry(key: string | undefined, value: Plain) {
  const [head, ...lines] = key === undefined ? writeItem(value) : writeValue(value);
  const opening = key === undefined ? '-' : `${writeText(key, false)}:`;
  return [head ? `${opening} ${head}` : opening, ...indented(lines, INDENT)];
}

export const writeBlock = (value: Exclude<Plain, string>): string[] =>
  Array.isArray(value)
    ? value.flatMap((item) => writeEntry(undefined, item))
    : [...value].flatMap(([key, part]) => writeEntry(key, part));
