import { fill } from '../lib/fill';
import { pagePath } from '../lib/page-path';
import type { PlaceKind } from './kinds';
import { placeKinds } from './kinds/landings';
import { PLACES_IN_FOOTER, PLACES_PER_PAGE, POSTS_PER_PAGE, splitFeatured } from './listings';
import type { Content, PageRecord, Route } from './model';

/** What routes are made from. A part is absent while its file has a mistake. */
export interface RouteSources {
  records: Content['records'];
  redirects?: Content['redirects'];
  common?: Content['common'];
  shell?: Content['wording']['shell'];
  files: { redirects: string; common: string };
  /** The pages that developers wrote. */
  coded: Pick<Route, 'path' | 'file'>[];
  preview: boolean;
}

function routeOf(record: PageRecord): Route {
  const template =
    record.kind === 'page' ? record.template : 'body' in record ? 'article' : 'landing';
  const lastmod = record.updated ?? (record.kind === 'post' ? record.date : undefined);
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

function paginate(first: Route, items: number, perPage: number, pageOf = ''): Route[] {
  const pages = Math.max(1, Math.ceil(items / perPage));
  return Array.from({ length: pages }, (_, index) => {
    const page = index + 1;
    const path = pagePath(first.path, page);
    const title = page > 1 ? `${first.title} – ${fill(pageOf, { page, pages })}` : first.title;
    return {
      ...first,
      path,
      canonical: path,
      title,
      pagination: { page, pages, base: first.path },
    };
  });
}

function recordRoutes({ records, shell }: RouteSources) {
  const all: PageRecord[] = Object.values(records).flat();
  return all.flatMap((record) => {
    if (record.kind === 'doc') return [];
    const route = routeOf(record);
    const pages =
      route.template === 'blog'
        ? paginate(route, splitFeatured(records.post).grid.length, POSTS_PER_PAGE, shell?.pageOf)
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
    ...redirectRoutes(sources),
    ...codedRoutes(sources),
  ];
  return sources.preview ? routes.map((route) => ({ ...route, indexable: false })) : routes;
}
