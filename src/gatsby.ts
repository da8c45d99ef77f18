// Everything that gatsby-config and gatsby-node use, reached through `graph/load.ts`.
export { asker } from './graph/ask';
export { markdownPlugin } from './graph/markdown/transformer';
export { isRebuild } from './graph/is-rebuild';
export { entryFragment, pagesOf, routeFragment } from './graph/pages';
export { createResolvers } from './graph/resolvers';
export { siteAddress } from './graph/site-address';
export { isLive, refreshNodes, sourceNodes } from './graph/source';
export { createSchemaCustomization } from './graph/types';
export { kindTypes } from './graph/types/names';
export { onCreateWebpackConfig } from './graph/webpack';
export { publishSite } from './publish';
export { publishFiles } from './publish/files';
export { removeSitemap, sitemapPlugin } from './publish/sitemap';
export { readSettings } from './settings';
