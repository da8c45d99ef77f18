import type { Code, Nodes, Root } from 'mdast';
import { parseMarkdown } from '../../content/markdown/parse';
import { nodesOf } from '../../content/markdown/tree';
import { inEngine } from '../../lib/roots';
import { embedMedia } from '../media';
import { placeFootnotes } from './footnotes';

const typedAddresses = new WeakMap<Nodes, string>();

function parse(text: string) {
  const root = parseMarkdown(text);
  placeFootnotes(root);
  for (const node of nodesOf(root)) if ('url' in node) typedAddresses.set(node, node.url);
  return root;
}

/** After the language, as Docusaurus, MkDocs and Starlight write it. */
const titleOf = ({ lang, meta }: Code) =>
  /\btitle=(?:["“](.*?)["”]|'(.*?)'|(\S+))/
    .exec(`${lang} ${meta ?? ''}`)
    ?.slice(1)
    .join('');

async function finish(root: Root) {
  const nodes = nodesOf(root);
  for (const node of nodes) {
    if (node.type === 'code') node.data = { hProperties: { title: titleOf(node) } };
    if (!('url' in node)) continue;
    // The transformer has put the path prefix on some addresses. references.ts treats all alike.
    node.url = typedAddresses.get(node) ?? node.url;
    const embedded = await embedMedia(node.url);
    if (!embedded) continue;
    const { src, ...properties } = embedded;
    node.url = src;
    const name = node.type === 'definition' && node.identifier;
    for (const use of nodes)
      if (use === node || (use.type === 'imageReference' && use.identifier === name))
        use.data = { hProperties: properties };
  }
}

/** The entry in gatsby-transformer-remark's `plugins` that makes it use our parser. */
export const markdownPlugin = {
  resolve: inEngine('src/graph/markdown/plugin'),
  options: { parse, finish },
};
