import type { Root } from 'hast';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';

/** GitHub's rules for users' Markdown, with the few changes that editors of this site need. */
const schema: Schema = {
  ...defaultSchema,
  tagNames: [
    // A <source> would fetch a picture that the checker has not seen.
    ...(defaultSchema.tagNames ?? []).filter((name) => name !== 'source'),
    ...['figure', 'figcaption', 'mark', 'abbr', 'caption'],
  ],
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
