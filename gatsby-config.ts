import { resolve } from 'node:path';
import type { GatsbyConfig } from 'gatsby';
import { loadBuild } from './src/graph/load';

const build = loadBuild();
const { origin, prefix } = build.siteAddress();

// Markdown reaches the transformer through our reader, without its front matter. Only the live
// preview makes File nodes of it, to see it change, and it keeps the transformer away from those.
const markdown = build.isLive
  ? { ignore: [], transformer: resolve('src/graph/live-transformer') }
  : { ignore: [/\.(md|markdown)$/i], transformer: 'gatsby-transformer-remark' };

const files = (name: string) => ({
  resolve: 'gatsby-source-filesystem',
  options: { name, path: name, ignore: markdown.ignore },
});

const config: GatsbyConfig = {
  siteMetadata: { siteUrl: origin },
  pathPrefix: prefix,
  trailingSlash: 'always',
  jsxRuntime: 'automatic',
  polyfill: false,
  graphqlTypegen: {
    // The types follow the code alone.
    generateOnBuild: !build.isRebuild(),
    typesOutputPath: '.gatsby/types.d.ts',
    documentSearchPaths: ['./src/graph/pages/*.ts', './src/publish/**/*.ts'],
  },
  plugins: [
    files('content'),
    files('static'),
    {
      resolve: markdown.transformer,
      options: { gfm: false, footnotes: false, plugins: [build.markdownPlugin] },
    },
    'gatsby-plugin-react-helmet',
    // No page of a preview is indexable, and the plugin fails on an empty sitemap.
    ...(build.readSettings().PREVIEW ? [] : [build.sitemapPlugin]),
  ],
};

export default config;
