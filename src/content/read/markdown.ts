import { findHeadings, findTags, type HtmlTag } from './markdown-html';
import { parseBlocks, plainText, type Token } from './markdown-parser';
import { locateDefinitions, locator, type Locate } from './markdown-positions';
import { lineStartsOf } from './source';

export interface MarkdownLink {
  type: 'link' | 'image';
  /** The address, with escapes and entities read. Percent signs stay as typed. */
  url: string;
  /** The address as typed. It stands at `offset`, so it can be replaced there. */
  raw: string;
  /** For `[text][name]` this is in the definition, which several links may share. */
  offset: number;
  /** Of an image. Absent only from an `<img>` without the attribute. */
  alt?: string;
  syntax: 'inline' | 'reference' | 'autolink' | 'html';
}

export interface MarkdownScan {
  links: MarkdownLink[];
  headings: { depth: number; text: string }[];
  tags: HtmlTag[];
  /** Offsets of what looks like a link but is text, because its address has a space. */
  spacedLinks: number[];
  firstParagraph: string;
  words: number;
}

function countWords(text: string) {
  let words = 0;
  for (const word = /[\p{L}\p{N}]\S*/gu; word.test(text);) words++;
  return words;
}

/** Finds what the checks need in Markdown with `\n` line ends. Code is skipped. */
export function scanMarkdown(markdown: string): MarkdownScan {
  const { blocks, definitions, destinationOf, parseInline } = parseBlocks(markdown);
  const lineStarts = lineStartsOf(markdown);
  const scan: MarkdownScan = {
    links: [],
    headings: [],
    tags: [],
    spacedLinks: [],
    firstParagraph: '',
    words: countWords(markdown),
  };
  const defined = locateDefinitions(markdown, definitions);

  function addHtml(html: string, locate: Locate) {
    for (const tag of findTags(html)) {
      scan.tags.push({ ...tag, offset: locate(tag.offset) });
      const type = tag.name === 'img' ? 'image' : 'link';
      const target =
        tag.name === 'img'
          ? tag.attributes.get('src')
          : tag.name === 'a' && tag.attributes.get('href');
      if (!target) continue;
      const alt = tag.attributes.get('alt')?.value;
      scan.links.push({
        type,
        url: target.value,
        raw: target.raw,
        offset: locate(target.offset),
        alt,
        syntax: 'html',
      });
    }
  }

  function addLink(token: Token, locate: Locate, content: string) {
    const image = token.type === 'image';
    const destination = destinationOf(token);
    const { url = '', within = '', start = 0, end = 0 } = destination ?? {};
    const raw = within.slice(start, end);
    const definition = destination && defined.get(destination);
    const inline = within === content;
    const offset =
      definition ??
      locate(inline ? start : Math.max(0, content.indexOf(raw ? `<${raw}` : '](') + (raw ? 1 : 2)));
    scan.links.push({
      type: image ? 'image' : 'link',
      url,
      raw,
      offset: Math.max(offset, markdown.indexOf(raw, offset)),
      alt: image ? plainText(token.children ?? []) : undefined,
      syntax:
        definition !== undefined
          ? 'reference'
          : token.markup === 'autolink'
            ? 'autolink'
            : 'inline',
    });
  }

  function addInline(tokens: Token[], content: string, locate: Locate) {
    let cursor = 0;
    for (const token of tokens) {
      if (token.type === 'link_open' || token.type === 'image') addLink(token, locate, content);
      const spaced =
        token.type === 'text' && /\]\([^() ]* [^()]{0,200}(\.\w{2,4}|\/)\)/.exec(token.content);
      if (spaced) scan.spacedLinks.push(locate(Math.max(0, content.indexOf(spaced[0])) + 2));
      if (token.type !== 'html_inline' && token.type !== 'code_inline') continue;
      const at = Math.max(cursor, content.indexOf(token.content, cursor));
      cursor = at + token.content.length;
      if (token.type === 'html_inline') addHtml(token.content, (offset) => locate(at + offset));
    }
  }

  let from = 0;
  blocks.forEach((block, index) => {
    const { type, content, map } = block;
    if (map) from = lineStarts[map[0]] ?? 0;
    if (type !== 'inline' && type !== 'html_block') return;
    const locate = locator(markdown, content, from);
    if (type === 'html_block') {
      for (const heading of findHeadings(content)) scan.headings.push(heading);
      return addHtml(content, locate);
    }

    const parent = blocks[index - 1];
    // The cells of a row share its line, so each starts where the one before it ends.
    if (!map) from = locate(content.length);
    const heading = parent?.type === 'heading_open';
    const opening = !scan.firstParagraph && parent?.type === 'paragraph_open' && parent.level === 0;
    if (!heading && !opening && !/[[<]/.test(content)) return;
    const tokens = parseInline(block);
    if (heading)
      scan.headings.push({ depth: Number(parent.tag.slice(1)), text: plainText(tokens) });
    if (opening) scan.firstParagraph = plainText(tokens);
    addInline(tokens, content, locate);
  });
  return scan;
}
