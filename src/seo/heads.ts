import type { Content, Route } from '../content/model';

export interface PageHead {
  title: string;
  description: string;
  canonical: string;
}

export const heads =
  ({ site }: Content) =>
  (route: Route): PageHead => ({
    title: `${route.title} | ${site.name} - ${site.tagline}`,
    description: route.description,
    canonical: site.url + route.canonical,
  });
