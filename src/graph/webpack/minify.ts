import type { CreateWebpackConfigArgs } from 'gatsby';
import type { Config } from './config';

/** The same browsers as `browserslist` in package.json, as esbuild names them. */
const BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4'];

/** Chrome then compiles a script as it downloads, off the page's thread, and not call by call. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

/** Terser and cssnano take several times as long. esbuild's scripts would be 6 KB heavier than SWC's. */
export async function minifyNatively(config: Config, plugins: CreateWebpackConfigArgs['plugins']) {
  const { EsbuildPlugin } = await import('esbuild-loader');
  async function minify(file: Record<string, string>) {
    const { code } = await (
      await import('@swc/core')
    ).minify(Object.values(file).join(), {
      ecma: 2020,
      format: { comments: 'some' },
    });
    return { code: COMPILE_EARLY + code };
  }
  config.optimization.minimizer = [
    plugins.minifyJs({ minify, parallel: false }) as object,
    new EsbuildPlugin({ target: BROWSERS, css: true, include: /\.css$/ }),
  ];
}
