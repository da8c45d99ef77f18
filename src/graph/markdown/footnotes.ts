import type { FootnoteDefinition, Link, ListItem, Nodes, Root } from 'mdast';
import { nodesOf, shownNodes } from '../../content/markdown/tree';

/** `dataFootnote` tells render.ts which ids and links to keep apart from another document's. */
const link = (target: string, value: string, id?: string): Link => ({
  type: 'link',
  url: `#${target}`,
  children: [{ type: 'text', value }],
  data: { hProperties: { id, dataFootnote: '' } },
});

function item({ identifier, children }: FootnoteDefinition): ListItem {
  const back = [{ type: 'text' as const, value: '\u00a0' }, link(`fnref-${identifier}`, '↩')];
  const last = children.at(-1);
  if (last?.type === 'paragraph') last.children.push(...back);
  else children.push({ type: 'paragraph', children: back });
  const hProperties = { id: `fn-${identifier}`, dataFootnote: '' };
  return { type: 'listItem', children, data: { hProperties } };
}

/**
 * Turns footnotes into numbered links and a closing list. The transformer's own step prints their
 * names, numbers those of a table backwards, and loses one that only another footnote cites.
 */
export function placeFootnotes(root: Root) {
  const shown = shownNodes(root);
  const notes = shown.filter((node) => node.type === 'footnoteDefinition');
  const numbers = new Map(notes.map(({ identifier }, index) => [identifier, String(index + 1)]));
  const cited = new Set<string>();
  const marks = new Map<Nodes, Nodes>();

  for (const node of shown.filter((one) => one.type === 'footnoteReference')) {
    const { identifier } = node;
    const id = cited.has(identifier) ? undefined : `fnref-${identifier}`;
    cited.add(identifier);
    const children = [link(`fn-${identifier}`, numbers.get(identifier) ?? '', id)];
    marks.set(node, { type: 'emphasis', children, data: { hName: 'sup' } });
  }
  if (notes.length === 0) return;
  for (const parent of nodesOf(root).filter((node) => 'children' in node))
    Object.assign(parent, { children: parent.children.map((child) => marks.get(child) ?? child) });
  root.children.push(
    { type: 'thematicBreak' },
    {
      type: 'list',
      ordered: true,
      children: notes.map(item),
      data: { hProperties: { dataFootnote: '' } },
    },
  );
}
