import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

type Entry = Pick<Queries.Route, 'path' | 'lastmod' | 'alternates'>;

/** gatsby-plugin-sitemap, fed from the route table. It adds the origin and the path prefix. */
export const sitemapPlugin = {
  resolve: 'gatsby-plugin-sitemap',
  options: {
    query: `{
      site { siteMetadata { siteUrl } }
      allRoute(filter: { indexable: { eq: true } }, sort: { path: ASC }) {
        nodes { path lastmod alternates { hrefLang href } }
      }
    }`,
    resolvePages: ({ allRoute }: { allRoute: { nodes: Entry[] } }) => allRoute.nodes,
    serialize: ({ path, lastmod, alternates }: Entry) => ({
      url: path,
      ...(lastmod && { lastmod }),
      links: alternates.map(({ hrefLang, href }) => ({ lang: hrefLang, url: href })),
    }),
  },
};

/** The plugin would leave the parts that it no longer needs. */
export function removeSitemap() {
  for (const name of readdirSync('public'))
    if (/^sitemap-\d+\.xml$/.test(name)) rmSync(join('public', name));
}
