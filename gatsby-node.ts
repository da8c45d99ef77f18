import type { GatsbyNode } from 'gatsby';
import { loadBuild } from './src/graph/load';
import type { Template } from './src/content/model';

const build = loadBuild();

export const { sourceNodes, createResolvers, onCreateWebpackConfig } = build;

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) =>
  actions.createTypes(build.typeDefs);

/** One page for each route: countries, cities, industries, posts and all the rest. */
export const createPages: GatsbyNode['createPages'] = async ({ graphql, actions, reporter }) => {
  const { data, errors } = await graphql<{
    allRoute: { nodes: { id: string; path: string; template: Template }[] };
  }>(`
    query Routes {
      allRoute {
        nodes {
          id
          path
          template
        }
      }
    }
  `);
  if (errors) reporter.panicOnBuild('The route table could not be queried.', errors);

  for (const { id, path, template } of data?.allRoute.nodes ?? []) {
    const page = { path, component: build.templateFile(template), context: { id } };
    actions.createPage(page);
    // A build makes this copy by itself. The live preview looks for it, but does not.
    if (template === 'not-found' && process.env.NODE_ENV === 'development')
      actions.createPage({ ...page, path: '/404.html' });
  }
};

export const onPostBuild: GatsbyNode['onPostBuild'] = async () => {
  const publication = build.currentPublication();
  await build.publishCards(publication);
  build.writeOfflineFiles(publication);
  build.writeHostFiles(publication, build.readSettings());
};
