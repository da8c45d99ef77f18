import type { Content, PageRecord } from '../content/model';
import { parseBlocks, plainText } from '../content/read/markdown-parser';
import { keywordsOf, kindLabel, listedRecords, summaryOf } from '../seo/pages';

export interface SearchEntry {
  path: string;
  kind: string;
  title: string;
  summary: string;
  /** Keywords, tags and headings. */
  topics: string;
  /** The running text. Empty once the index has used its allowance. */
  text: string;
}

/** In characters. They bound the download, and the time that a phone takes to index it. */
export const TEXT_LIMITS = { page: 20_000, site: 500_000 };

/** The fields of a section that hold an address, a name in code or a button, and not prose. */
const NOT_PROSE = new Set(
  'type id icon href link actions lang layout shared source count of form plan due'.split(' '),
);

function proseOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, part]) => (NOT_PROSE.has(key) ? [] : proseOf(part)));
}

function wordsOf(markdown: string) {
  const { blocks, parseInline } = parseBlocks(markdown);
  return blocks.flatMap((block) => {
    // Most paragraphs hold no markup, and parsing them would take most of the time.
    if (block.type === 'inline' && /[*_`~[<&\\]/.test(block.content))
      return plainText(parseInline(block));
    return block.type === 'html_block' ? [] : block.content;
  });
}

const textOf = (record: PageRecord) =>
  ('body' in record ? wordsOf(record.body) : proseOf(record.sections))
    .filter(Boolean)
    // Without a mark between them, headings and cells would run together in a snippet.
    .map((part) => (/[.!?:]$/.test(part) ? part : `${part} ·`))
    .join(' ')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .slice(0, TEXT_LIMITS.page);

const headingsOf = (record: PageRecord) =>
  'body' in record
    ? record.headings.map(({ text }) => text)
    : record.sections.map(({ heading }) => heading);

/** The kinds that can grow without limit come last, so that they never crowd out the others. */
const turn = ({ kind }: PageRecord) => ['country', 'city', 'post'].indexOf(kind);

/** What the site search looks through. Every page is there; the oldest posts lack their text. */
export function searchEntries(content: Content): SearchEntry[] {
  let allowance = TEXT_LIMITS.site;
  return listedRecords(content)
    .sort((a, b) => turn(a) - turn(b))
    .map((record) => {
      const text = allowance > 0 ? textOf(record) : '';
      allowance -= text.length;
      return {
        path: record.path,
        kind: kindLabel(content, record),
        title: record.title,
        summary: summaryOf(record),
        topics: [...keywordsOf(record), ...headingsOf(record)].join(' '),
        text,
      };
    });
}
