import type { GatsbyNode } from 'gatsby';
import { typeDefs } from './src/build/type-defs';

export { createResolvers } from './src/build/markdown/resolver';
export { createPages } from './src/build/pages';
export { sourceNodes } from './src/build/source';
export { onCreateWebpackConfig } from './src/build/webpack';

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) =>
  actions.createTypes(typeDefs);
