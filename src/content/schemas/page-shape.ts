import { address, flag, optionalList, sample, slug, text, texts, day } from './fields';

/** The fields of every file that becomes a page. */
export const pageShape = {
  title: text('The title, as shown in the browser tab and in search results.'),
  slug: slug('The last part of the address. Without it, the file name is used.').optional(),
  keywords: texts('Words that people might search for.').default([]),
  aliases: optionalList(address('Another address.'), 'Other addresses that show this same page.'),
  updated: day('The day of the last real change, such as 2026-03-01.').optional(),
  draft: flag('Keeps the page off the public site. It still shows in the preview.'),
  noindex: flag('Asks search engines to leave the page out.'),
  sample,
};
