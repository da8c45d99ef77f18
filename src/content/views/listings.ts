import { PLACES_PER_PAGE, POSTS_PER_PAGE, splitFeatured } from '../listings';
import type { Route } from '../model';
import { cardOf, type Card, type Publication } from './cards';

const onPage = <Item>(items: Item[], { pagination }: Route, size: number) => {
  const page = pagination?.page ?? 1;
  return items.slice((page - 1) * size, page * size);
};

export interface Listing {
  featured: Card[];
  cards: Card[];
  categories: { slug: string; name: string }[];
}

/** Returns what each page of the blog listing shows. */
export function blogListing(site: Publication) {
  const { featured, grid } = splitFeatured(site.records.post);
  return (route: Route): Listing => ({
    featured: (route.pagination?.page ?? 1) === 1 ? featured.map((post) => cardOf(site, post)) : [],
    cards: onPage(grid, route, POSTS_PER_PAGE).map((post) => cardOf(site, post)),
    categories: site.blog.categories.map(({ slug, name }) => ({ slug, name })),
  });
}

export type IndexedPost = Card & { category: string; featured: boolean };

/** Every post, for the blog's search and filters. Browsers fetch it only when those are used. */
export function blogIndex(site: Publication): IndexedPost[] {
  const { featured } = splitFeatured(site.records.post);
  return site.records.post.map((post) => ({
    ...cardOf(site, post),
    category: post.category,
    featured: featured.includes(post),
  }));
}

export interface Place {
  name: string;
  description: string;
  path: string;
}

export function placeListing({ records }: Publication, route: Route): Place[] {
  if (!route.placeKind) return [];
  const places: Place[] = records[route.placeKind];
  return onPage(places, route, PLACES_PER_PAGE).map(({ name, description, path }) => ({
    name,
    description,
    path,
  }));
}
