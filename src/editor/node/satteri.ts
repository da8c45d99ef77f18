import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

/** Stands for Sätteri, which is a native module. This is the parser whose tree it imitates. */
export const markdownToMdast = (text: string) =>
  fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });

/** The check takes only the text of some HTML. */
export const htmlToHast = (html: string) => ({
  type: 'text',
  value: new DOMParser().parseFromString(html, 'text/html').documentElement.textContent,
});
