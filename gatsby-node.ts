import type { GatsbyNode } from 'gatsby';
import { writeHostFiles } from './src/build/hosts';
import { writeOfflineFiles } from './src/build/offline';
import { currentPublication } from './src/build/publication';
import { typeDefs } from './src/build/type-defs';
import { readSettings } from './src/settings';

export { createResolvers } from './src/build/markdown/resolver';
export { createPages } from './src/build/pages';
export { sourceNodes } from './src/build/source';
export { onCreateWebpackConfig } from './src/build/webpack';

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) =>
  actions.createTypes(typeDefs);

export const onPostBuild: GatsbyNode['onPostBuild'] = () => {
  const publication = currentPublication();
  writeOfflineFiles(publication);
  writeHostFiles(publication, readSettings());
};
