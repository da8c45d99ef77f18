import type { Nodes, Root } from 'hast';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';
import { allowedTags } from '../../content/allowed-html';
import { linkSchemes } from '../../content/read/addresses';

/** GitHub's rules for users' Markdown, with the few changes that editors of this site need. */
const schema: Schema = {
  ...defaultSchema,
  tagNames: allowedTags,
  strip: ['script', 'style', 'iframe', 'object', 'textarea'],
  protocols: { ...defaultSchema.protocols, href: linkSchemes, src: ['http', 'https', 'data'] },
  // Ids stay as typed so that links to them work. A name could shadow a property of `document`.
  clobber: [],
  attributes: {
    ...defaultSchema.attributes,
    '*': [
      'id',
      'lang',
      'dir',
      'title',
      'alt',
      'align',
      'colSpan',
      'rowSpan',
      'scope',
      'start',
      'open',
      'checked',
      'width',
      'height',
      'reversed',
      'value',
      'dataFootnote',
    ],
    a: ['href', 'name'],
    img: [...(defaultSchema.attributes?.img ?? []), 'strokes'],
  },
};

/** A browser takes ` HTTPS:` for `https:`, and the sanitiser does not. */
function tidyAddresses(node: Nodes) {
  for (const name of ['href', 'src']) {
    const address = node.type === 'element' && node.properties[name];
    if (node.type === 'element' && typeof address === 'string')
      node.properties[name] = address.trim().replace(/^[a-z]+:/i, (scheme) => scheme.toLowerCase());
  }
  if ('children' in node) node.children.forEach(tidyAddresses);
}

export function sanitise(tree: Root) {
  tidyAddresses(tree);
  return sanitize(tree, schema) as Root;
}
