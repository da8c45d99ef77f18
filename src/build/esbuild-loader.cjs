// eslint-disable-next-line @typescript-eslint/no-require-imports -- webpack loads loaders as CommonJS.
const { transform } = require('esbuild');

/**
 * A webpack loader that turns TypeScript and JSX into what the browsers of `browserslist` run.
 *
 * @this {{ resourcePath: string }}
 * @param {string} source
 */
module.exports = async function esbuildLoader(source) {
  const loader = this.resourcePath.endsWith('x') ? 'tsx' : 'ts';
  const options = { sourcefile: this.resourcePath, target: 'es2022' };
  return (await transform(source, { ...options, loader, jsx: 'automatic' })).code;
};
