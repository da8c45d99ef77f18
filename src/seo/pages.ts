import type { Content, PageRecord, Route, Site } from '../content/model';

/** The full address of a path of this site, percent-encoded as the sitemap has it. */
export const absolute = (site: Site, path: string) => new URL(site.url + path).href;

export const allRecords = ({ records }: Content): PageRecord[] => Object.values(records).flat();

/** Returns the record that a route shows. Redirects and indexes of places have none. */
export function recordFinder(content: Content) {
  const records = new Map(allRecords(content).map((record) => [record.file, record]));
  return (route: Route) => records.get(route.file);
}

/** The records that may be listed anywhere. Unlike `Route.indexable`, this holds in a preview too. */
export const listedRecords = (content: Content) =>
  allRecords(content).filter(
    (record) => !record.noindex && !(record.kind === 'page' && record.template === 'not-found'),
  );

export const summaryOf = (record: PageRecord) =>
  'body' in record ? record.excerpt : record.description;

export const keywordsOf = (record: PageRecord) =>
  record.kind === 'post' ? [...record.keywords, ...record.tags] : record.keywords;

/** What a visitor would call this kind of page. */
export function kindLabel({ wording }: Content, { kind }: PageRecord) {
  const { kinds } = wording.discovery;
  if (kind === 'country' || kind === 'city') return kinds.place;
  return kind === 'article' ? kinds.page : kinds[kind];
}
