// Everything that gatsby-config and gatsby-node use, reached through `load.ts`.
export { readSettings } from '../settings';
export { publishCards } from './discovery/cards/publish';
export { sitemapPlugin } from './discovery/sitemap';
export { writeHostFiles } from './hosts';
export { createResolvers } from './markdown/resolver';
export { writeOfflineFiles } from './offline';
export { currentPublication } from './publication';
export { siteAddress } from './site-address';
export { sourceNodes } from './source';
export { templateFile } from './templates';
export { typeDefs } from './type-defs';
export { onCreateWebpackConfig } from './webpack';
