import { isRemote } from '../../content/read/addresses';
import { scanMarkdown, type MarkdownLink } from '../../content/read/markdown';
import { applyEdits, type Edit } from '../text';
import { outsideCode } from './code';
import { safeAddress, safeLabel } from './embeds';

// The reader knows where an address stands. Repairs also need the brackets or tag around it.

const labelKey = (label: string) => label.trim().replace(/\s+/g, ' ').toLowerCase();
const usage = /(?<![\\\]])\[((?:[^[\]]|\[[^[\]]*\])*)\](\[[^[\]]*\]|[(:])?/g;

/** Writes out the `[text][name]` links that may need repair, since each use is repaired alone. */
export function inlineReferences(text: string, isOurs: (url: string) => boolean) {
  if (!text.includes(']:')) return text;
  const addresses = new Map<string, string>();
  const definitions: Edit[] = [];
  for (const { syntax, type, url, offset, raw } of scanMarkdown(text).links) {
    if (syntax !== 'reference' || (type === 'link' && isRemote(url) && !isOurs(url))) continue;
    const close = text.lastIndexOf(']:', offset);
    const start = text.lastIndexOf('[', close);
    const rest = /^>?(?:\s*(?:"[^"\n]*"|'[^'\n]*'|\([^)\n]*\))(?=[ \t]*$))?[ \t]*\n?/m.exec(
      text.slice(offset + raw.length),
    );
    addresses.set(labelKey(text.slice(start + 1, close)), safeAddress(url));
    definitions.push({ start, end: offset + raw.length + (rest?.[0].length ?? 0), text: '' });
  }
  const writeOut = (prose: string): string =>
    prose.replace(usage, (_, label: string, next = '') => {
      const address = /^[(:]/.test(next)
        ? undefined
        : addresses.get(labelKey(next.slice(1, -1) || label));
      return `[${writeOut(label)}]${address === undefined ? next : `(${address})`}`;
    });
  return addresses.size === 0 ? text : outsideCode(applyEdits(text, definitions), writeOut);
}

const spacedAddress = /(?<=\]\()[^\s()<>"']+(?: [^\s()<>"']+){1,12}\.\w{2,4}(?=\)| ")/g;

/** Other generators accept spaces in an address, and an empty address has no place to repair. */
export const tidyAddresses = (text: string) =>
  outsideCode(text, (prose) =>
    prose.replace(spacedAddress, safeAddress).replace(/\]\(\s*(<>\s*)?\)/g, '](#)'),
  );

function inlineSpan(text: string, { offset, raw }: MarkdownLink) {
  const labelEnd = text.lastIndexOf('](', offset);
  let start = labelEnd;
  for (let depth = 1; depth > 0 && start-- > 0;) {
    if (text[start - 1] !== '\\')
      depth += Number(text[start] === ']') - Number(text[start] === '[');
  }
  const after = Math.max(offset + raw.length, labelEnd + 2);
  const rest = /^\s*<?>?\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\([^)]*\))?\s*\)/.exec(
    text.slice(after, after + 2000),
  );
  return { start: Math.max(0, start), labelEnd, end: after + (rest?.[0].length ?? 0) };
}

function tagSpan(text: string, { type, offset }: MarkdownLink) {
  const before = Math.max(0, offset - 5000);
  const openings = [
    ...text.slice(before, offset).matchAll(type === 'image' ? /<img\s/gi : /<a\s/gi),
  ];
  const start = before + (openings.at(-1)?.index ?? 0);
  return {
    start,
    end: start + (/^(?:"[^"]*"|'[^']*'|[^"'>])*>/.exec(text.slice(start))?.[0].length ?? 0),
  };
}

export function retarget({ offset, raw, syntax }: MarkdownLink, address: string): Edit[] {
  const [start, end, text] = [offset, offset + raw.length, safeAddress(address)];
  return [
    syntax === 'autolink'
      ? { start: start - 1, end: end + 1, text: `[${safeLabel(raw)}](${text})` }
      : { start, end, text },
  ];
}

/** Leaves the words of a link. */
export function unlink(text: string, link: MarkdownLink): Edit[] {
  if (link.syntax === 'autolink')
    return [{ start: link.offset - 1, end: link.offset, text: '\\<' }];
  if (link.syntax !== 'html') {
    const { start, labelEnd, end } = inlineSpan(text, link);
    return [
      { start, end: start + 1, text: '' },
      { start: labelEnd, end, text: '' },
    ];
  }
  const tag = tagSpan(text, link);
  const closing = tag.end + text.slice(tag.end).search(/<\/a>/i);
  return [
    { ...tag, text: '' },
    ...(closing < tag.end ? [] : [{ start: closing, end: closing + 4, text: '' }]),
  ];
}

const forHtml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** Replaces a picture with another, with a link, or with its description alone. */
export function replacePicture(
  text: string,
  link: MarkdownLink,
  alt: string,
  target?: { address: string; shown: boolean },
): Edit[] {
  const address = safeAddress(target?.address ?? '');
  if (link.syntax === 'html') {
    const words = forHtml(alt);
    const tag = tagSpan(text, link);
    if (!target?.shown)
      return [{ ...tag, text: target ? `<a href="${address}">${words}</a>` : words }];
    const afterName = tag.start + '<img'.length;
    return [
      { start: afterName, end: afterName, text: ` alt="${words}"` },
      ...retarget(link, address),
    ];
  }
  const { start, end } = inlineSpan(text, link);
  return [
    {
      start: start - 1,
      end,
      text: target ? `${target.shown ? '!' : ''}[${safeLabel(alt)}](${address})` : safeLabel(alt),
    },
  ];
}

/** Whether a picture is the label of a link, which cannot hold another link. */
export function isLinked(text: string, link: MarkdownLink) {
  const { end } = link.syntax === 'html' ? tagSpan(text, link) : inlineSpan(text, link);
  return /^\s*(\][([]|<\/a>)/i.test(text.slice(end, end + 40));
}
