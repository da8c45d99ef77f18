import { resolve } from 'node:path';
import type { CreatePagesArgs } from 'gatsby';
import type { Template } from '../content/model';

const components: Record<Template, string> = {
  landing: 'Landing',
  article: 'Article',
  blog: 'Blog',
  documentation: 'Documentation',
  places: 'Places',
  redirect: 'Redirect',
  subscription: 'Subscription',
  dashboard: 'Dashboard',
  'not-found': 'NotFound',
};

interface Routes {
  allRoute: { nodes: { id: string; path: string; template: Template }[] };
}

/** One page for each route: countries, cities, industries, posts and all the rest. */
export async function createPages({ graphql, actions, reporter }: CreatePagesArgs) {
  const { data, errors } = await graphql<Routes>(`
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
  if (!data || errors)
    return reporter.panicOnBuild('The route table could not be queried.', errors);

  for (const { id, path, template } of data.allRoute.nodes) {
    actions.createPage({
      path,
      component: resolve('src/templates', `${components[template]}.tsx`),
      context: { id },
    });
  }
}
