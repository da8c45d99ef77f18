import { resolve } from 'node:path';
import type { Page } from 'gatsby';
import { PLACES_PER_PAGE, POSTS_PER_PAGE, splitFeatured } from '../../content/listings';
import { isLive } from '../source';
import { typeName } from '../types/names';
import { relatedReading } from './related';

// What gatsby-node asks of each route and each entry.

export const routeFragment = /* GraphQL */ `
  fragment PageRoute on Route {
    id
    path
    template
    placeKind
    pagination {
      page
    }
  }
`;

export const entryFragment = /* GraphQL */ `
  fragment PageEntry on Entry {
    id
    topics
    routes {
      ...PageRoute
    }
    ... on Post {
      featured
    }
  }
`;

type Route = Queries.PageRouteFragment;
type Entry = Queries.PageEntryFragment & { featured?: boolean };

const ids = (entries: readonly Entry[]) => entries.map(({ id }) => id);

/**
 * A page for each route, given the entries of each kind in order. Its context holds only ids. A
 * query by id depends on those nodes alone, so an edit does not run the queries of other pages.
 */
export function pagesOf(entries: Record<string, readonly Entry[]>, otherRoutes: readonly Route[]) {
  const posts = splitFeatured(entries.post ?? []);

  function listed({ template, placeKind, pagination }: Route) {
    if (!pagination || (template !== 'blog' && !placeKind)) return {};
    const { page } = pagination;
    const onPage = (all: readonly Entry[], size: number) =>
      ids(all.slice((page - 1) * size, page * size));
    return template === 'blog'
      ? {
          featured: page === 1 ? ids(posts.featured) : [],
          listed: onPage(posts.grid, POSTS_PER_PAGE),
        }
      : { listed: onPage(entries[placeKind ?? ''] ?? [], PLACES_PER_PAGE) };
  }

  function pagesAt(route: Route, context = {}): Page[] {
    const page = {
      path: route.path,
      component: resolve('src/templates', `${typeName(route.template)}.tsx`),
      context: { route: route.id, ...context, ...listed(route) },
    };
    // A build makes this copy by itself. The live preview looks for it, but does not.
    return route.template === 'not-found' && isLive
      ? [page, { ...page, path: '/404.html' }]
      : [page];
  }

  return [
    ...Object.values(entries).flatMap((ofKind) => {
      const related = relatedReading(ofKind);
      return ofKind.flatMap(({ id, routes }) =>
        routes.flatMap((route) => pagesAt(route, { entry: id, related: related.get(id) })),
      );
    }),
    ...otherRoutes.flatMap((route) => pagesAt(route)),
  ];
}
