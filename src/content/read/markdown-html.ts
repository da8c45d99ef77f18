import { unescapeMarkdown } from './markdown-parser';

export interface HtmlTag {
  name: string;
  offset: number;
  /** `raw` is the value as typed, and `offset` is where it starts. */
  attributes: Map<string, { value: string; raw: string; offset: number }>;
}

const tagPattern =
  /<!--[^]*?(?:-->|$)|<([a-z][a-z\d-]*)((?:\s(?:"[^"]*"|'[^']*'|[^"'<>])*)?)\/?>/gi;
const attributePattern = /([^\s"'=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/dg;

/** The opening tags in a piece of raw HTML, outside comments. */
export function findTags(html: string): HtmlTag[] {
  return [...html.matchAll(tagPattern)].flatMap(({ 1: name, 2: rest = '', index }) => {
    if (!name) return [];
    const attributes: HtmlTag['attributes'] = new Map();
    for (const match of rest.matchAll(attributePattern)) {
      const group = [2, 3, 4].find((number) => match[number] !== undefined);
      const raw = (group && match[group]) || '';
      const offset = index + 1 + name.length + (match.indices?.[group ?? 1]?.[0] ?? 0);
      const value = raw.replace(/&#?\w+;/g, unescapeMarkdown).trim();
      attributes.set(String(match[1]).toLowerCase(), { value, raw, offset });
    }
    return [{ name: name.toLowerCase(), offset: index, attributes }];
  });
}

/** Headings in raw HTML that have no id of their own, and so are given one like any other. */
export const findHeadings = (html: string) =>
  [
    ...html
      .replace(/<!--[^]*?(-->|$)/g, '')
      .matchAll(/<h([1-6])(\s[^<>]*)?>([^]{0,1000}?)<\/h\1>/gi),
  ]
    .filter(({ 2: attributes = '' }) => !/\sid\s*=/i.test(attributes))
    .map(({ 1: depth, 3: inner = '' }) => ({
      depth: Number(depth),
      text: inner
        .replace(/<[^<>]*>/g, '')
        .replace(/&#?\w+;/g, unescapeMarkdown)
        .trim(),
    }));
