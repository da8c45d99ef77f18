import type { PlaceKind } from '../kinds';
import { placeKinds } from '../kinds/landings';
import { PLACES_IN_FOOTER, PLACES_PER_PAGE, POSTS_PER_PAGE, splitFeatured } from '../listings';
import type { PageRecord, Route } from '../model';
import { authorOf } from '../topics';
import { collectionRoutes, listOf, paginate, topicRoutes } from './lists';
import type { RouteSources } from './sources';

function routeOf(record: PageRecord): Route {
  const plain = 'body' in record ? 'article' : 'sections' in record ? 'landing' : 'author';
  const template = record.kind === 'page' ? record.template : plain;
  const lastmod = record.updated ?? ('date' in record ? record.date : undefined);
  return {
    path: record.path,
    canonical: record.path,
    template,
    file: record.file,
    title: record.title,
    description: 'body' in record ? record.excerpt : record.description,
    indexable: !record.noindex && template !== 'not-found',
    ...(lastmod && { lastmod }),
  };
}

function recordRoutes({ records, shell }: RouteSources) {
  const all: PageRecord[] = Object.values(records).flat();
  return all.flatMap((record) => {
    if (record.kind === 'doc') return [];
    const route = routeOf(record);
    const pages =
      route.template === 'blog'
        ? paginate(route, splitFeatured(records.post).grid.length, POSTS_PER_PAGE, shell?.pageOf)
        : record.kind === 'author'
          ? listOf(
              route,
              records.post.filter((post) => authorOf(post, records) === record),
              shell,
            )
          : [route];
    return [
      ...pages,
      ...record.aliases.map((path) => ({ ...route, ...pages[0], path, indexable: false })),
    ];
  });
}

function placeIndexRoutes({ records, common, shell, files }: RouteSources) {
  return (Object.keys(placeKinds) as PlaceKind[]).flatMap((placeKind) => {
    const places = records[placeKind].length;
    if (places <= PLACES_IN_FOOTER) return [];
    const { index: path, called } = placeKinds[placeKind];
    const { indexTitle: title = called, indexDescription: description = called } =
      common?.[placeKind] ?? {};
    const first: Route = {
      path,
      canonical: path,
      template: 'places',
      file: files.common,
      title,
      description,
      indexable: true,
      placeKind,
    };
    return paginate(first, places, PLACES_PER_PAGE, shell?.pageOf);
  });
}

function redirectRoutes({ redirects = [], shell, files }: RouteSources) {
  const moved = shell?.moved ?? '';
  return redirects.map(({ from, to, title, description }): Route => ({
    path: from,
    canonical: from,
    template: 'redirect',
    file: files.redirects,
    title: title ?? moved,
    description: description ?? moved,
    indexable: false,
    redirect: { to, byHost: !title },
  }));
}

const codedRoutes = ({ coded }: RouteSources) =>
  coded.map(({ path, file }): Route => ({
    path,
    canonical: path,
    template: 'coded',
    file,
    title: '',
    description: '',
    indexable: true,
  }));

/** The one table of every address that the site answers. */
export function buildRoutes(sources: RouteSources): Route[] {
  const routes = [
    ...recordRoutes(sources),
    ...placeIndexRoutes(sources),
    ...collectionRoutes(sources),
    ...redirectRoutes(sources),
    ...codedRoutes(sources),
  ];
  // Nobody asked for these by name, so they give way to a page or a redirect at their address.
  const taken = new Set(routes.map(({ path }) => path.toLowerCase()));
  routes.push(
    ...topicRoutes(sources)
      .filter((pages) => !pages.some(({ path }) => taken.has(path)))
      .flat(),
  );
  return sources.preview ? routes.map((route) => ({ ...route, indexable: false })) : routes;
}
