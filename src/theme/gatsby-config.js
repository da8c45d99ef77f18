// The engine as a Gatsby theme. Gatsby takes gatsby-browser, gatsby-ssr, the queries and the
// components that a site shadows from the package's root, and the two files that run in Node from here.
const { loadRootFile } = require('./load.cjs');

const own = /** @type {import('gatsby').GatsbyConfig} */ (loadRootFile('gatsby-config.ts').default);

module.exports = {
  ...own,
  // Gatsby would add the second last after our hooks, which change its rule.
  plugins: [
    ...(own.plugins ?? []),
    'gatsby-plugin-typescript',
    require.resolve('./hooks/gatsby-node.js'),
  ],
};
