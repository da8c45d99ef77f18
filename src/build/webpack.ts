import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CreateWebpackConfigArgs } from 'gatsby';
import { stableHash } from './stable-hash';

interface Loader {
  loader?: string;
  options?: { limit?: number | false; modules?: false | { localIdentName?: string } };
}

interface Rule {
  test?: RegExp;
  include?: (file: string) => boolean;
  exclude?: (file: string) => boolean;
  oneOf?: Rule[];
  use?: Loader[];
}

interface PluginOptions {
  filename?: string;
  chunkFilename?: string;
  ignoreOrder?: boolean;
}

interface Config {
  devtool?: string | false;
  module: { rules: Rule[] };
  output: PluginOptions;
  plugins: { options?: PluginOptions }[];
}

const rulesOf = (config: Config) => config.module.rules.flatMap((rule) => rule.oneOf ?? [rule]);
const loadersOf = ({ use }: Rule) => (Array.isArray(use) ? use : []);

/** Gatsby would inline a small font in the CSS of every page, where it cannot be preloaded or cached. */
function keepFontsAsFiles(config: Config) {
  for (const rule of rulesOf(config).filter(({ test }) => test?.test('.woff2'))) {
    for (const { options } of loadersOf(rule)) if (options) options.limit = false;
  }
}

/** Babel is slow and rewrites syntax that every supported browser has. Only files with a query need it. */
function compileWithEsbuild(config: Config) {
  const plain = (file: string) =>
    file.startsWith(resolve('src')) &&
    /\.tsx?$/.test(file) &&
    !readFileSync(file, 'utf8').includes('graphql`');
  for (const rule of rulesOf(config)) if (rule.test?.test('.tsx')) rule.exclude = plain;
  config.module.rules.push({
    include: plain,
    use: [{ loader: resolve('src/build/esbuild-loader.cjs') }],
  });
}

function trimStyles(config: Config) {
  for (const rule of rulesOf(config).filter(({ test }) => test?.test('a.module.css'))) {
    // The styles need no prefixes, which is all that PostCSS would add.
    rule.use = loadersOf(rule).filter(({ loader }) => !loader?.includes('postcss-loader'));
    // Class names stand in the HTML, the CSS and the JavaScript of every page.
    for (const { options } of rule.use)
      if (options?.modules && options.modules.localIdentName)
        options.modules.localIdentName = '[hash:base64:5]';
  }
}

/** Hosts cache by folder, so scripts and styles join the other hashed files in `static/`. */
function moveToStatic({ output, plugins }: Config) {
  for (const names of [output, ...plugins.flatMap(({ options }) => options ?? [])]) {
    for (const key of ['filename', 'chunkFilename'] as const)
      if (String(names[key]).includes('[contenthash]')) names[key] = `static/${names[key]}`;
  }
}

export async function onCreateWebpackConfig({
  stage,
  getConfig,
  actions,
  plugins,
}: CreateWebpackConfigArgs) {
  const config = getConfig() as Config;
  keepFontsAsFiles(config);
  // No CSS Module's rules depend on coming before or after another's.
  for (const { options } of config.plugins)
    if (options?.ignoreOrder === false) options.ignoreOrder = true;
  if (stage.startsWith('build')) {
    // Source maps would be most of public/, and would publish the source.
    config.devtool = false;
    compileWithEsbuild(config);
    trimStyles(config);
  }
  if (stage === 'build-javascript') {
    moveToStatic(config);
    config.plugins.push(stableHash as object);
  }
  if (stage.endsWith('html')) {
    const { iconSprite } = await import('./icon-sprite');
    config.plugins.push(plugins.define({ ICON_SPRITE: JSON.stringify(iconSprite()) }) as object);
  }
  actions.replaceWebpackConfig(config);
}
