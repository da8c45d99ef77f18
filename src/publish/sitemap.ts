import type { Route } from '../content/model';

type Entry = Pick<Route, 'path'> & { lastmod: string | null };

/** gatsby-plugin-sitemap, fed from the route table. It adds the origin and the path prefix. */
export const sitemapPlugin = {
  resolve: 'gatsby-plugin-sitemap',
  options: {
    query: `{
      site { siteMetadata { siteUrl } }
      allRoute(filter: { indexable: { eq: true } }) { nodes { path lastmod } }
    }`,
    // The order of nodes depends on which of them a warm build created last.
    resolvePages: ({ allRoute }: { allRoute: { nodes: Entry[] } }) =>
      allRoute.nodes.toSorted((a, b) => (a.path < b.path ? -1 : 1)),
    serialize: ({ path, lastmod }: Entry) => ({ url: path, ...(lastmod && { lastmod }) }),
  },
};
