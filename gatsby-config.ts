import { resolve } from 'node:path';
import type { GatsbyConfig } from 'gatsby';
import { loadBuild } from './src/graph/load';

const build = loadBuild();
const { origin, prefix } = build.siteAddress();

const files = (name: string) => ({
  resolve: 'gatsby-source-filesystem',
  options: { name, path: name, ignore: [/\.(md|markdown)$/i] },
});

const config: GatsbyConfig = {
  siteMetadata: { siteUrl: origin },
  pathPrefix: prefix,
  trailingSlash: 'always',
  jsxRuntime: 'automatic',
  polyfill: false,
  plugins: [
    // Markdown reaches the transformer through our reader, without its front matter.
    files('content'),
    files('static'),
    {
      resolve: 'gatsby-transformer-remark',
      options: { plugins: [resolve('src/graph/markdown/unprefix')] },
    },
    'gatsby-plugin-react-helmet',
    // No page of a preview is indexable, and the plugin fails on an empty sitemap.
    ...(build.readSettings().PREVIEW ? [] : [build.sitemapPlugin]),
  ],
};

export default config;
