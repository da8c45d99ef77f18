import { recall, remember } from '../../lib/tab-memory';
import { scrub } from './addresses';

/** A visit is one tab and the tabs opened from it. Nothing here tells one visitor from another. */
export interface Arrival {
  /** The path of its first page. */
  entry?: string;
  /** The `utm_` parameters of the link that began it, as a query. */
  query: string;
  /** Never a page of this site. */
  referrer: string;
  /** The paths that it has shown. */
  seen?: string[];
}

/** How the visitor came to the site. A view or a lead, pages later, is credited to it. */
export const arrival = () => recall<Arrival>('arrival');

/** The campaign tags of a query, in one order and encoding. */
export function tagsIn(search: string) {
  const tags = [...new URLSearchParams(search)].filter(
    ([name, value]) => value && /^utm_(source|medium|campaign|term|content)$/.test(name),
  );
  tags.sort(([one], [other]) => one.localeCompare(other));
  return tags.length ? `?${new URLSearchParams(tags)}` : '';
}

/** Adds a page to the visit. The first page begins one, and so does a link of another campaign. */
export function notePage(path: string, search: string, outside: Omit<Arrival, 'entry' | 'seen'>) {
  const [known, tags] = [arrival(), tagsIn(scrub(search))];
  const begins = !known || (tags !== '' && tags !== tagsIn(known.query));
  const visit: Arrival = begins ? { ...outside, query: tags || outside.query } : known;
  const { entry = path, seen = [], query, referrer } = visit;

  remember('arrival', { entry, query, referrer, seen: [...new Set([...seen, path])] });
  return { referrer, visit: { entry, tags: query, begins, again: seen.includes(path) } };
}
