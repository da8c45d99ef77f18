import type { Content, Route } from '../content/model';
import { absolute } from './pages';

/**
 * Returns the language alternates of a route. Search engines accept them only when they are
 * mutual, so the home page and every country in the set list the same set.
 */
export function alternates({ site, records }: Content) {
  const paths = new Map<string, string>();
  for (const { language, path, noindex } of records.country) {
    const code = language?.toLowerCase();
    if (code && !noindex && !paths.has(code)) paths.set(code, path);
  }
  if (paths.size > 0) paths.set('x-default', '/');

  const members = new Set(paths.values());
  const links = [...paths].map(([hrefLang, path]) => ({ hrefLang, href: absolute(site, path) }));
  return (route: Route) => (members.has(route.path) ? links : []);
}
