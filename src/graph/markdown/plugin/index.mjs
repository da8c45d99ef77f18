// A plugin of gatsby-transformer-remark. Its code is in ../transformer.ts, and arrives as options.

/** @typedef {typeof import('../transformer').markdownPlugin.options} Options */

/**
 * @param {{ markdownAST: import('mdast').Root }} parsed
 * @param {Options} options
 */
export default function plugin({ markdownAST }, { finish }) {
  return finish(markdownAST);
}

/**
 * Not a named export, since Gatsby keeps only the default one.
 *
 * @param {Options} options
 */
plugin.setParserPlugins = ({ parse }) => [
  /** @this {{ Parser: unknown }} */
  function useOurParser() {
    this.Parser = (/** @type {string} */ text) => parse(text);
  },
];
