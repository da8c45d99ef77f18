import type { Definition, Image, ImageReference, Link as Inline, LinkReference } from 'mdast';
import type { Edit, Span } from '../text';
import { forHtml, safeAddress, safeLabel } from './embeds';
import { elementsIn, nodesIn, spanOf, type Element } from './tree';

/** A link or picture in any syntax, with the ways in which it can be rewritten. */
export interface Link extends Span {
  type: 'link' | 'image';
  url: string;
  /** Absent if a picture needs one. */
  alt?: string;
  /** Where `[text][name]` gets its address. */
  definition?: Span;
  retarget: (address: string, alt?: string) => Edit[];
  /** Leaves the words of a link. A picture leaves `alt`, as a link if there is an address. */
  dissolve: (alt?: string, address?: string) => Edit[];
}

function fromMarkdown(
  text: string,
  node: Inline | LinkReference | Image | ImageReference,
  { url, title }: Inline | Image | Definition,
): Link {
  const { start, end } = spanOf(node);
  const tail = (address: string) =>
    `](${safeAddress(address)}${title ? ` "${title.replace(/["\\|]/g, '\\$&')}"` : ''})`;
  const from = (offset: number, text: string) => ({ start: offset, end, text });
  if (!('children' in node)) {
    return {
      type: 'image',
      start,
      end,
      url,
      alt: node.alt?.trim() || undefined,
      retarget: (address, alt = '') => [from(start, `![${safeLabel(alt)}${tail(address)}`)],
      dissolve: (alt = '', address) => [
        from(start, address ? `[${safeLabel(alt)}${tail(address)}` : safeLabel(alt)),
      ],
    };
  }
  if (text[start] !== '[') {
    return {
      type: 'link',
      start,
      end,
      url,
      retarget: (address) => [from(start, `[${safeLabel(url)}${tail(address)}`)],
      dissolve: () => [from(start, safeLabel(text.slice(start, end)))],
    };
  }
  const last = node.children.at(-1);
  const labelEnd = text.indexOf(']', last ? spanOf(last).end : start);
  return {
    type: 'link',
    start,
    end,
    url,
    retarget: (address) => [from(labelEnd, tail(address))],
    dissolve: () => [{ start, end: start + 1, text: '' }, from(labelEnd, '')],
  };
}

function fromHtml({ name, start, end, opening, closing, attributes }: Element): Link[] {
  const key = name === 'img' ? 'src' : 'href';
  const target = attributes.get(key);
  if (!target || (name !== 'img' && name !== 'a')) return [];
  const given = attributes.get('alt')?.value;
  const link: Link = {
    type: name === 'img' ? 'image' : 'link',
    start,
    end,
    url: target.value,
    alt: given,
    retarget: (address, alt) => [
      {
        ...target,
        text: `${key}="${safeAddress(address)}"${alt && given === undefined ? ` alt="${forHtml(alt)}"` : ''}`,
      },
    ],
    dissolve: (alt = '', address) => [
      {
        ...opening,
        text: address ? `<a href="${safeAddress(address)}">${forHtml(alt)}</a>` : forHtml(alt),
      },
      ...(closing ? [{ ...closing, text: '' }] : []),
    ],
  };
  return [link];
}

export function linksIn(text: string): Link[] {
  const nodes = nodesIn(text);
  const definitions = nodes.filter((node) => node.type === 'definition');
  const inMarkdown = nodes.flatMap((node) => {
    if (node.type === 'link' || node.type === 'image') return fromMarkdown(text, node, node);
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return [];
    const definition = definitions.find(({ identifier }) => identifier === node.identifier);
    return definition
      ? { ...fromMarkdown(text, node, definition), definition: spanOf(definition) }
      : [];
  });
  return [...inMarkdown, ...elementsIn(text).flatMap(fromHtml)].sort((a, b) => a.start - b.start);
}
