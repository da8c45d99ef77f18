import type { Nodes } from 'mdast';
import { parseFragment, type DefaultTreeAdapterTypes as Html } from 'parse5';
import { parseMarkdown } from '../../content/markdown/parse';
import { nodesOf } from '../../content/markdown/tree';
import { applyEdits, type Span } from '../text';

// The parsers say where things stand, and repairs edit the text there. So the rest stays as typed.

export const spanOf = ({ position }: Nodes): Span => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

export const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);
export const nodesIn = (markdown: string) => nodesOf(parseMarkdown(markdown));

const isCode = (node: Nodes) =>
  node.type === 'html' ? /^\s*<pre\b/i.test(node.value) : /^(code|inlineCode)$/.test(node.type);

/** Those of some places that do not start in code. */
export function outsideCode<Place extends Span>(markdown: string, places: Place[]) {
  const code = places.length > 0 ? nodesIn(markdown).filter(isCode).map(spanOf) : [];
  return places.filter(({ start }) => !code.some((one) => one.start <= start && start < one.end));
}

export function replaceInProse(
  markdown: string,
  pattern: RegExp,
  replace: (...groups: string[]) => string,
) {
  const found = [...markdown.matchAll(pattern)].map((match) => ({
    match,
    start: match.index,
    end: match.index + match[0].length,
  }));
  return applyEdits(
    markdown,
    outsideCode(markdown, found).map((one) => ({ ...one, text: replace(...one.match) })),
  );
}

export interface Element extends Span {
  name: string;
  opening: Span;
  closing?: Span;
  attributes: Map<string, Span & { value: string }>;
}

const spanAt = (place: { startOffset: number; endOffset: number }): Span => ({
  start: place.startOffset,
  end: place.endOffset,
});

function elementsBelow(node: Html.Node): Element[] {
  const below = 'childNodes' in node ? node.childNodes.flatMap(elementsBelow) : [];
  if (!('tagName' in node) || !node.sourceCodeLocation?.startTag) return below;
  const { startTag, endTag, attrs = {} } = node.sourceCodeLocation;
  const element = {
    name: node.tagName,
    start: startTag.startOffset,
    end: (endTag ?? startTag).endOffset,
    opening: spanAt(startTag),
    closing: endTag && spanAt(endTag),
    attributes: new Map(
      node.attrs.map(({ name, value }) => [
        name,
        { ...spanAt(attrs[name] ?? startTag), value: value.trim() },
      ]),
    ),
  };
  return [element, ...below];
}

/** The HTML in Markdown, read as one document, since an element may span several nodes. */
export function elementsIn(markdown: string, nodes = nodesIn(markdown)) {
  let html = '';
  for (const node of nodes) {
    if (node.type !== 'html') continue;
    const { start, end } = spanOf(node);
    // Spaces stand in for the Markdown, and for the marks of a quotation, to keep every offset.
    const lines = node.value.split('\n');
    html =
      html.padEnd(start) +
      markdown
        .slice(start, end)
        .split('\n')
        .map((typed, index) => (lines[index] ?? '').trimStart().padStart(typed.length))
        .join('\n');
  }
  return elementsBelow(
    parseFragment(html, { sourceCodeLocationInfo: true, scriptingEnabled: false }),
  );
}
