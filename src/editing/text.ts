import { stringify } from 'yaml';

export interface Span {
  start: number;
  end: number;
}

/** Replaces what stands between two offsets. */
export interface Edit extends Span {
  text: string;
}

/** An edit that repeats an earlier one, or lies within it, is left out. */
export function applyEdits(text: string, edits: Edit[]) {
  let result = '';
  let cursor = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < cursor) continue;
    result += text.slice(cursor, edit.start) + edit.text;
    cursor = edit.end;
  }
  return result + text.slice(cursor);
}

export const singleLine = (text: string) =>
  text.replace(/[\s\p{Cc}\p{Cs}\p{NChar}]+/gu, ' ').trim();

/** YAML without the fields that have no value, and with every text on one line. */
export const toYaml = (value: object) =>
  stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
