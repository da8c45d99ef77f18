import type { Root } from 'hast';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';
import { allowedTags } from '../../content/allowed-html';

/** GitHub's rules for users' Markdown, with the few changes that editors of this site need. */
const schema: Schema = {
  ...defaultSchema,
  tagNames: allowedTags,
  strip: ['script', 'style', 'iframe', 'object', 'textarea'],
  protocols: { ...defaultSchema.protocols, href: ['http', 'https', 'mailto', 'tel'] },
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
    ],
    a: ['href', 'name'],
  },
};

export const sanitise = (tree: Root) => sanitize(tree, schema) as Root;
