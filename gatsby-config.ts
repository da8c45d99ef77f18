import type { GatsbyConfig } from 'gatsby';
import { formatDiagnostic } from './src/content/diagnostics';
import { loadSite } from './src/content/load';
import { pathPrefixOf, readSettings } from './src/settings';

const { site, diagnostics } = loadSite({ settings: readSettings() });
if (!site) {
  console.error(diagnostics.map(formatDiagnostic).join('\n'));
  process.exit(1);
}

const files = (name: string) => ({
  resolve: 'gatsby-source-filesystem',
  options: { name, path: name, ignore: [/\.(md|markdown)$/i] },
});

const config: GatsbyConfig = {
  siteMetadata: { siteUrl: new URL(site.url).origin },
  pathPrefix: pathPrefixOf(site.url),
  trailingSlash: 'always',
  jsxRuntime: 'automatic',
  polyfill: false,
  plugins: [
    // Markdown reaches the transformer through our reader, without its front matter.
    files('content'),
    files('static'),
    'gatsby-transformer-remark',
    'gatsby-plugin-react-helmet',
  ],
};

export default config;
