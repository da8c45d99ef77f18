import { createHash } from 'node:crypto';
import type { CreateWebpackConfigArgs } from 'gatsby';
import { inEngine } from '../../lib/roots';
import { goalScript } from '../goal-script';
import { loadersFile, viewsFile } from '../section-views';
import { getLocalIdent } from './class-names';
import { loadersOf, rulesFor, some, type Compiler, type Config } from './config';
import { minifyNatively } from './minify';
import { transpileNatively } from './transpile';

/** Gatsby would inline a small font in the CSS of every page, where it cannot be preloaded or cached. */
function keepFontsAsFiles(config: Config) {
  const settings = rulesFor(config, 'a.woff2')
    .flatMap(loadersOf)
    .flatMap(({ options }) => options ?? []);
  for (const options of some(
    settings.filter(({ limit }) => limit),
    'limit for fonts',
  ))
    options.limit = false;
}

function trimStyles(config: Config) {
  const rules = rulesFor(config, 'a.module.css');
  const loaders = rules.flatMap(loadersOf);
  // The minifier adds prefixes, which is all that PostCSS would do.
  const postcss = some(
    loaders.filter(({ loader }) => loader?.includes('postcss-loader')),
    'PostCSS loader',
  );
  for (const rule of rules) rule.use = loadersOf(rule).filter((each) => !postcss.includes(each));
  // Class names stand in the HTML, the CSS and the JavaScript of every page.
  const modules = loaders.flatMap(({ options }) => options?.modules || []);
  for (const each of some(
    modules.filter(({ localIdentName }) => localIdentName),
    'pattern for class names',
  ))
    Object.assign(each, { localIdentName: '[hash:base64:5]', getLocalIdent });
}

/**
 * Hosts cache by folder, so scripts and styles join the other hashed files in `static/`.
 * Every page loads the list of their hashes, so those are short.
 */
function moveToStatic({ output, plugins }: Config) {
  const styles = plugins.flatMap(({ options }) => (options?.chunkFilename ? options : []));
  for (const names of [output, ...some(styles, 'plugin that names style sheets')]) {
    for (const key of ['filename', 'chunkFilename'] as const)
      if (String(names[key]).includes('[contenthash]'))
        names[key] = `static/${names[key]}`.replace('[contenthash]', '[contenthash:10]');
  }
}

/**
 * Gatsby would pool the code of unnamed chunks, so that one section brought all the others. They
 * share only what a page would otherwise fetch several times.
 */
function shareBetweenSections({ optimization }: Config) {
  const group = (name: string, test: RegExp) => ({
    name,
    test,
    chunks: (chunk: { name?: string }) => !chunk.name,
    enforce: true,
  });
  Object.assign(optimization.splitChunks.cacheGroups, {
    shared: false,
    frame: group('frame', /src.(sections.Section|components.(Highlighted|look|Rich|Points))\./),
    plans: group('plans', /src.features.plans./),
  });
}

function keepCacheValid({ cache, plugins }: Config) {
  // Gatsby's own code need not be watched, since a change of code or packages empties the cache.
  if (cache) cache.buildDependencies = { defaultWebpack: [] };
  // The renderer is compiled anew whenever a variable comes or goes, and sharp sets this one.
  for (const { definitions } of plugins) delete definitions?.['process.env.VIPSHOME'];
}

/**
 * Gatsby takes a new compilation hash for new code: it rewrites every page, and open tabs reload.
 * webpack's own hash also depends on what was cached, so a warm build of the same code would change
 * it. This one depends only on the emitted names, which hash their content.
 */
function keepHashStable({ plugins }: Config) {
  const apply = ({ hooks }: Compiler) =>
    hooks.emit.tap('stable-hash', (compilation) => {
      const names = Object.keys(compilation.assets).sort().join();
      compilation.hash = createHash('sha256').update(names).digest('hex').slice(0, 20);
    });
  plugins.push({ apply } as object);
}

export async function onCreateWebpackConfig({
  stage,
  getConfig,
  getNodesByType,
  actions,
  plugins,
}: CreateWebpackConfigArgs) {
  const config = getConfig() as Config;
  keepFontsAsFiles(config);
  config.resolve.alias['gatsby-react-router-scroll$'] = inEngine(
    'src/features/boot/router-scroll.ts',
  );
  config.resolve.alias['section-loaders$'] = loadersFile();
  config.resolve.alias['section-views$'] = viewsFile();
  // The default is the name in package.json, which would stand in every script of any company's site.
  config.output.uniqueName = 'site';
  // No CSS Module's rules depend on coming before or after another's.
  for (const { options } of config.plugins)
    if (options?.ignoreOrder === false) options.ignoreOrder = true;
  // `npm run lint` has our rules. Gatsby's would slow the preview's start.
  config.plugins = config.plugins.filter(
    (plugin) => plugin.constructor.name !== 'ESLintWebpackPlugin',
  );
  if (stage.endsWith('html')) {
    const [site] = getNodesByType('Website');
    const script = goalScript({ url: String(site?.url), appUrl: String(site?.appUrl ?? '') });
    config.plugins.push(plugins.define({ 'process.env.GOAL_SCRIPT': JSON.stringify(script) }));
  }
  if (stage.startsWith('build')) {
    // Source maps would be most of public/, and would publish the source.
    config.devtool = false;
    keepCacheValid(config);
    transpileNatively(config);
    trimStyles(config);
  }
  if (stage === 'build-javascript') {
    // Gatsby has webpack write its own code as ES5, which is longer.
    config.target = ['web', 'es2020'];
    await minifyNatively(config, plugins);
    moveToStatic(config);
    shareBetweenSections(config);
    keepHashStable(config);
  }
  actions.replaceWebpackConfig(config);
}
