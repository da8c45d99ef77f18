import type { Element, ElementContent } from 'hast';
import { h, s } from 'hastscript';
import { refractor } from 'refractor';
import http from 'refractor/http';
import { fill } from '../../lib/fill';
import type { IconName } from '../../lib/icon-names';
import type { RenderOptions } from './render';

refractor.register(http);

const textOf = (node: ElementContent): string =>
  node.type === 'element'
    ? node.children.map(textOf).join('')
    : node.type === 'text'
      ? node.value
      : '';

const isElement = (node: ElementContent): node is Element => node.type === 'element';

const icon = (name: IconName) =>
  s('svg.icon', { width: 18, height: 18, ariaHidden: 'true' }, s('use', { href: `#icon:${name}` }));

export function heading(
  element: Element,
  idFor: (text: string) => string,
  { labels }: RenderOptions,
) {
  const text = textOf(element);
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
  const classes = pre.children.find(isElement)?.properties.className;
  const language = /language-([\w+#-]+)/.exec(String(classes))?.[1]?.toLowerCase();
  const source = textOf(pre).replace(/\n$/, '');
  const code =
    language && refractor.registered(language)
      ? refractor.highlight(source, language).children
      : source;

  return h(
    'div.code-block',
    h('pre', { tabIndex: 0 }, h('code', code)),
    h(
      'button.copy-button.needs-js.no-print',
      { type: 'button', ariaLabel: labels.copy },
      icon('copy'),
      icon('check'),
    ),
  );
}

export function table(element: Element, number: number, { labels, scope }: RenderOptions) {
  const cells = element.children
    .filter(isElement)
    .flatMap((part) => part.children.filter(isElement))
    .flatMap((row) => row.children.filter(isElement));
  for (const cell of cells) {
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
  return h('div.table-scroll', { role: 'group', tabIndex: 0, ariaLabel: name }, element);
}

const callouts = ['note', 'tip', 'important', 'warning', 'caution'] as const;

/** GitHub's `> [!NOTE]` form. Any other quotation is left as it is. */
export function callout(quote: Element, { labels }: RenderOptions) {
  const paragraph = quote.children.find(isElement);
  const opening = paragraph?.children[0];
  if (opening?.type !== 'text') return quote;
  const marker = /^\[!(\w+)\]\s*/.exec(opening.value);
  const kind = callouts.find((name) => name === marker?.[1]?.toLowerCase());
  if (!marker || !kind) return quote;

  opening.value = opening.value.slice(marker[0].length);
  const rest = quote.children.filter((child) => child !== paragraph || textOf(child) !== '');
  return h('div.callout', { role: 'note', dataKind: kind }, h('p.label', labels[kind]), rest);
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
