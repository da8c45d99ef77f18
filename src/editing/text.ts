import { stringify } from 'yaml';
import { rewrite, type Edit } from '../content/read/rewrite';

export interface Span {
  start: number;
  end: number;
}

export type { Edit };

export const applyEdits = (text: string, edits: Edit[]) => rewrite(text, edits).text;

export const singleLine = (text: string) =>
  text.replace(/[\s\p{Cc}\p{Cs}\p{NChar}]+/gu, ' ').trim();

/** YAML without the fields that have no value, and with every text on one line. */
export const toYaml = (value: object) =>
  stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
