import { advisedLengths } from '../limits';
import { excerptNames } from '../read/introspect';
import { offsetOf } from '../read/reading';
import type { Page } from '../read/page';

/** Warns of titles and descriptions that search results would cut short or confuse. */
export function checkTitles(pages: Page[]) {
  const owners = new Map<string, string>();
  for (const page of pages) {
    const { source, value, fields } = page;
    for (const { path, value: text, offset } of fields) {
      const name = path.length === 1 ? String(path[0]) : '';
      const limit =
        name === 'title'
          ? advisedLengths.title
          : excerptNames.includes(name) && advisedLengths.description;
      const length = limit ? [...String(text)].length : 0;
      if (limit && length > limit) {
        source.warn(
          offset,
          `the ${name} is too long for search results: ${length} characters. Shorten it to ${limit}.`,
        );
      }
    }
    if (!value || value.kind === 'doc' || value.noindex) continue;
    const title = `${value.lang} ${value.title.toLowerCase()}`;
    const owner = owners.get(title);
    if (owner)
      source.warn(offsetOf(page, 'title'), `${owner} has the same title. Give each page its own.`);
    else owners.set(title, source.file);
  }
}
