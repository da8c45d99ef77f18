import { parseMarkdown } from '../../content/markdown/parse';
import { plainBlocks } from '../../content/markdown/tree';
import type { Section } from '../../content/schemas/sections';
import { computed } from './look-up';

/** The fields of a section that hold an address, a name in code or a button, and not prose. */
const NOT_PROSE = new Set(
  'type id icon href link actions lang layout shared source count of form plan due'.split(' '),
);

function proseOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, part]) => (NOT_PROSE.has(key) ? [] : proseOf(part)));
}

/** An entry's running text, without markup. */
export const text = computed(
  undefined,
  (entry: { sections?: Section[]; internal: { content?: string } }) =>
    (entry.sections
      ? proseOf(entry.sections)
      : plainBlocks(parseMarkdown(entry.internal.content ?? ''))
    )
      .filter(Boolean)
      // Without a mark between them, headings and cells would run together in a snippet.
      .map((part) => (/[.!?:]$/.test(part) ? part : `${part} ·`))
      .join(' ')
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .trim(),
);
