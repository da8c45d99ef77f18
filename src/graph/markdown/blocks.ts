import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { refractor } from 'refractor';
import http from 'refractor/http';
import { textOf } from '../../content/markdown/html';
import { fill } from '../../lib/fill';
import { icon } from './inline';
import type { RenderOptions } from './options';

refractor.register(http);

/** Some grammars take time by the square of a line's length. */
const tooLongToHighlight = /^.{2000}/m;

const isElement = (node: ElementContent): node is Element => node.type === 'element';

/** A heading's words, without the number of a footnote that it cites. */
function titleOf(node: ElementContent): string {
  if (node.type !== 'element') return textOf(node);
  return 'dataFootnote' in node.properties ? '' : node.children.map(titleOf).join('');
}

export function heading(
  element: Element,
  idFor: (text: string) => string,
  { labels }: RenderOptions,
) {
  const text = titleOf(element);
  const id = String(element.properties.id ?? idFor(text));
  const anchor = h('a.heading-link.no-print', {
    href: `#${id}`,
    ariaLabel: fill(labels.headingLink, { heading: text }),
  });
  // The page's title is its only h1.
  return h(
    element.tagName.replace('h1', 'h2'),
    { ...element.properties, id },
    element.children,
    anchor,
  );
}

export function codeBlock(pre: Element, { labels }: RenderOptions) {
  const { className: classes, dir, title } = pre.children.find(isElement)?.properties ?? {};
  const language = /language-([\w+#-]+)/.exec(String(classes))?.[1]?.toLowerCase();
  const source = textOf(pre).replace(/\n$/, '');
  const code =
    language && refractor.registered(language) && !tooLongToHighlight.test(source)
      ? refractor.highlight(source, language).children
      : source;

  return h(
    'div.code-block',
    { dir },
    title ? [h('div.code-title', String(title)), '\n'] : [],
    h('pre', { tabIndex: 0 }, h('code', code)),
    h(
      'button.copy-button.needs-js.no-print',
      { type: 'button', ariaLabel: labels.copy },
      icon('copy'),
      icon('check'),
    ),
  );
}

/** In characters: what a column holds on a phone before it runs to two words a line. */
const SHORT_CELL = 24;

/** Whether a table is shown row by row on a phone. Each cell is then told the name of its column. */
function markWordy([head = [], ...rows]: Element[][]) {
  const isPlain =
    head.length > 1 &&
    rows.every((row) => row.length === head.length) &&
    ![head, ...rows].flat().some(({ properties }) => properties.colSpan ?? properties.rowSpan);
  if (!isPlain || !rows.flat().some((cell) => textOf(cell).length > SHORT_CELL)) return false;
  for (const row of rows)
    for (const [index, { properties }] of row.entries())
      if (index > 0) properties.dataColumn = titleOf(head[index] as Element);
  return true;
}

export function table(element: Element, number: number, { labels, scope }: RenderOptions) {
  const parts = element.children.filter(isElement);
  const rows = parts
    .flatMap((part) => part.children.filter(isElement))
    .map((row) => row.children.filter(isElement));
  for (const cell of rows.flat()) {
    const { properties } = cell;
    // Markdown makes the blank corner of a table a heading, which would name nothing.
    if (cell.children.length === 0) cell.tagName = 'td';
    if (cell.tagName === 'th') properties.scope ??= 'col';
    // The align attribute is obsolete.
    if (/^(center|right)$/.test(String(properties.align)))
      properties.style = `text-align:${String(properties.align)}`;
    delete properties.align;
  }
  const name = [labels.table, scope, number].filter(Boolean).join(' ');
  const dataWordy = parts[0]?.tagName === 'thead' && markWordy(rows) ? '' : undefined;
  return h('div.table-scroll', { role: 'group', tabIndex: 0, ariaLabel: name, dataWordy }, element);
}

const callouts = ['note', 'tip', 'important', 'warning', 'caution'] as const;

/** GitHub's `> [!NOTE]` form. Any other quotation is left as it is. */
export function callout(quote: Element, { labels }: RenderOptions) {
  const paragraph = quote.children.find(isElement);
  const opening = paragraph?.children[0];
  if (!paragraph || opening?.type !== 'text') return quote;
  const marker = /^\[!(\w+)\]\s*/.exec(opening.value);
  const kind = callouts.find((name) => name === marker?.[1]?.toLowerCase());
  if (!marker || !kind) return quote;

  opening.value = opening.value.slice(marker[0].length);
  // Editors that keep line ends put a break after the marker.
  const [, next] = paragraph.children;
  if (!opening.value)
    paragraph.children.splice(0, next && isElement(next) && next.tagName === 'br' ? 2 : 1);
  const rest = quote.children.filter((child) => child !== paragraph || paragraph.children.length);
  const properties = { role: 'note', dataKind: kind, dir: quote.properties.dir };
  return h('div.callout', properties, h('p.label', labels[kind]), rest);
}

/** Names the checkbox of a task list item after the item. */
export function taskBox(item: Element) {
  const children = item.children.filter(isElement);
  const box = [...children, ...children.flatMap((child) => child.children.filter(isElement))].find(
    ({ tagName }) => tagName === 'input',
  );
  if (box) box.properties.ariaLabel = textOf(item).trim();
  return item;
}
