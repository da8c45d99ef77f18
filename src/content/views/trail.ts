import type { Content, Route } from '../model';
import type { Link } from '../schemas/fields';

/** Returns the pages above a route, from the home page down: its breadcrumbs, less itself. */
export function trails({ routes, wording }: Content) {
  const pages = new Map(
    routes.filter((route) => !route.redirect).map((route) => [route.path, route]),
  );

  return ({ canonical }: Route): Link[] => {
    const parts = canonical.split('/').filter(Boolean);
    return parts.flatMap((_, depth) => {
      const href = ['', ...parts.slice(0, depth), ''].join('/');
      const page = pages.get(href);
      return page ? [{ label: depth === 0 ? wording.shell.home : page.title, href }] : [];
    });
  };
}
