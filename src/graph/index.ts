// Everything that gatsby-config and gatsby-node use, reached through `load.ts`.
export { readSettings } from '../settings';
export { publishCards } from '../publish/cards/publish';
export { sitemapPlugin } from '../publish/sitemap';
export { writeHostFiles } from '../publish/hosts';
export { createResolvers } from './markdown/resolver';
export { writeOfflineFiles } from '../publish/offline';
export { currentPublication } from './publication';
export { siteAddress } from './site-address';
export { sourceNodes } from './source';
export { templateFile } from './templates';
export { typeDefs } from './type-defs';
export { onCreateWebpackConfig } from './webpack';
