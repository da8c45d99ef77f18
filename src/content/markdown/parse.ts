import type { Root } from 'mdast';
import { markdownToMdast } from 'satteri';

/** The one tree of a text: what the check approves, the page shows and the commands rewrite. */
export const parseMarkdown = (text: string) =>
  markdownToMdast(text, { features: { frontmatter: false } }) as Root;
