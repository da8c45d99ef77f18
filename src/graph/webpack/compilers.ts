import { existsSync, readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { CreateWebpackConfigArgs } from 'gatsby';
import { rulesOf, type Config } from './config';

/** The same browsers as `browserslist` in package.json, as esbuild names them. */
const BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4'];

const withoutQueryIn = (folder: string, name: RegExp) => (file: string) =>
  file.startsWith(resolve(folder) + sep) &&
  name.test(file) &&
  existsSync(file) &&
  !readFileSync(file, 'utf8').includes('graphql`');

/** Gatsby's Babel spells out `?.` and `??`, which makes pages heavier. Only a query needs Babel. */
export function compileWithEsbuild(config: Config) {
  // Gatsby copies its own browser code, which is JSX, into .cache.
  const [ours, gatsbys] = [withoutQueryIn('src', /\.tsx?$/), withoutQueryIn('.cache', /\.js$/)];
  const esbuild = (options: object) => [
    { loader: 'esbuild-loader', options: { target: BROWSERS, ...options } },
  ];

  for (const rule of rulesOf(config))
    if (rule.test?.test('.tsx')) rule.exclude = (file) => ours(file) || gatsbys(file);
  config.module.rules.push(
    { include: ours, use: esbuild({}) },
    { include: gatsbys, use: esbuild({ loader: 'jsx' }) },
  );
}

/** Terser and cssnano take several times as long. esbuild's scripts would be 6 KB heavier than SWC's. */
export async function minifyNatively(config: Config, plugins: CreateWebpackConfigArgs['plugins']) {
  const { EsbuildPlugin } = await import('esbuild-loader');
  const minify = async (file: Record<string, string>) =>
    (await import('@swc/core')).minify(Object.values(file).join(), {
      ecma: 2020,
      format: { comments: 'some' },
    });
  config.optimization.minimizer = [
    plugins.minifyJs({ minify, parallel: false }) as object,
    new EsbuildPlugin({ target: BROWSERS, css: true, include: /\.css$/ }),
  ];
}

/** Has Chrome compile the scripts that hydration runs as they download, off the main thread. */
export function hintEagerCompiling(config: Config, plugins: CreateWebpackConfigArgs['plugins']) {
  const afterMinifying = 450;
  config.plugins.push(
    plugins.banner({
      banner: '//# allFunctionsCalledOnLoad',
      raw: true,
      include: /\/(framework|app|commons|component)-.*\.js$/,
      stage: afterMinifying,
    }) as object,
  );
}
