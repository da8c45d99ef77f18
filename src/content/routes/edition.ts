import { baseOf } from '../../lib/language';
import type { Content, PageRecord, Route } from '../model';
import type { Shared } from '../read/shared-files';

/** An edition as far as it could be read: a file has no value while it has a mistake. */
export type EditionReading = Shared & Pick<Content, 'records'>;

/** Whether a record is in this language, and does not only stand in for a translation. */
export const isOwn =
  ({ language }: EditionReading) =>
  ({ lang }: PageRecord) =>
    lang === language;

/** The addresses of a page that the site makes by itself at `path`, in a language. */
export function addressesOf(path: string, edition: EditionReading) {
  const base = baseOf(edition);
  const own = { language: edition.language, path: base + path, canonical: base + path };
  return (base ? { ...own, original: path } : own) satisfies Partial<Route>;
}
