// eslint-disable-next-line @typescript-eslint/no-require-imports -- Gatsby runs this file uncompiled.
const transformer = require('gatsby-transformer-remark/gatsby-node');

/** gatsby-transformer-remark, less the files themselves, whose front matter it might refuse. */
module.exports = {
  ...transformer,
  shouldOnCreateNode: (args) =>
    args.node.internal.type !== 'File' && transformer.shouldOnCreateNode(args),
};
