import { createHeadingIds } from '../heading-ids';
import { advisedLengths } from '../limits';
import { scanMarkdown, type MarkdownScan } from './markdown';
import { fillPlaceholders, type Lookup } from './placeholders';
import type { Source } from './source';

const WORDS_PER_MINUTE = 200;

/** The Markdown of a document. The offsets of its links and warnings are in the file. */
export interface Body extends MarkdownScan {
  text: string;
}

/** `origin` leads from an offset in `text`, which was scanned, to one in the file. */
export function toBody(text: string, scan: MarkdownScan, origin: (offset: number) => number): Body {
  const inFile = <Found extends { offset: number }>(found: Found) => ({
    ...found,
    offset: origin(found.offset),
  });
  const { links, warnings, refusal } = scan;
  return {
    ...scan,
    text,
    links: links.map(inFile),
    warnings: warnings.map(inFile),
    refusal: refusal && inFile(refusal),
  };
}

export function readBody(source: Source, bodyStart: number, lookup: Lookup): Body {
  const firstWord = bodyStart + Math.max(0, source.text.slice(bodyStart).search(/\S/));
  const start = Math.max(bodyStart, source.text.lastIndexOf('\n', firstWord) + 1);
  const typed = source.text.slice(start).trimEnd();
  const { text, origin } = fillPlaceholders(typed && `${typed}\n`, source, start, lookup);
  return toBody(text, scanMarkdown(text), origin);
}

/** Scripts that put no spaces between words, with about how many characters make one. */
const unspaced = [
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu, 2],
  [/[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]+/gu, 5],
] as const;

function countWords(markdown: string) {
  let words = 0;
  let text = markdown.replace(/<!--[^]*?(-->|$)/g, '');
  for (const [script, length] of /[\u0e00-\u17ff\u3040-\u9fff]/.test(text) ? unspaced : []) {
    words += (text.match(script)?.join('').length ?? 0) / length;
    text = text.replace(script, ' ');
  }
  for (const word = /[\p{L}\p{N}]\S*/gu; word.test(text);) words++;
  return words;
}

function shorten(text: string) {
  if (text.length <= advisedLengths.description) return text;
  const cut = text.slice(0, advisedLengths.description - 1).replace(/[\ud800-\udbff]$/, '');
  return `${cut.replace(/[,;:]? \S{0,30}$/, '')}…`;
}

/** What a document has beyond its fields. */
export function documentParts(
  body: Body,
  given: { title?: string; excerpt?: string; readTime?: string },
  headingScope: string,
  labelOf: (minutes: number) => string,
) {
  const idOf = createHeadingIds(headingScope);
  const readTime =
    given.readTime ?? String(Math.max(1, Math.round(countWords(body.text) / WORDS_PER_MINUTE)));
  return {
    excerpt: given.excerpt ?? shorten(body.firstParagraph || (given.title ?? '')),
    excerptGiven: given.excerpt !== undefined,
    readTime: /^\d+$/.test(readTime) ? labelOf(Number(readTime)) : readTime,
    body: body.text,
    // The page's title is its only h1.
    headings: body.headings.map(({ depth, text }) => ({
      depth: Math.max(2, depth),
      id: idOf(text),
      text,
    })),
  };
}
