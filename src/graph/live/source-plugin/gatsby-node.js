// eslint-disable-next-line @typescript-eslint/no-require-imports -- Gatsby runs this file uncompiled.
const filesystem = require('gatsby-source-filesystem/gatsby-node');

/** gatsby-source-filesystem, with what it sees passed through the option `intercept`. */
module.exports = {
  setFieldsOnGraphQLNodeType: filesystem.setFieldsOnGraphQLNodeType,
  sourceNodes: (gatsby, { intercept, ...options }) =>
    filesystem.sourceNodes({ ...gatsby, actions: intercept(gatsby.actions) }, options),
};
