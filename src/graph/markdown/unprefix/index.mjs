/** @typedef {{ type: string, url?: string, children?: MarkdownNode[] }} MarkdownNode */

/**
 * A plugin of gatsby-transformer-remark, which puts the path prefix on Markdown links but not on
 * pictures or links written in HTML. This takes it off, so that references.ts can treat all alike.
 *
 * @param {{ markdownAST: MarkdownNode, basePath: string }} parsed
 */
export default function unprefix({ markdownAST: node, basePath }) {
  if (['link', 'definition'].includes(node.type) && node.url?.startsWith(`${basePath}/`))
    node.url = node.url.slice(basePath.length);
  for (const child of node.children ?? []) unprefix({ markdownAST: child, basePath });
}
