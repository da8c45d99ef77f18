import type { PreRenderHTMLArgs } from 'gatsby';
import { isValidElement } from 'react';

/**
 * Moves Gatsby's scripts into an inert template, for the boot script to start after first paint.
 * Its inline `window.pagePath` script differs on every page, so that becomes an attribute.
 */
export function deferScripts({
  pathname,
  getPostBodyComponents,
  replacePostBodyComponents,
}: PreRenderHTMLArgs) {
  const scripts = getPostBodyComponents().filter(
    (node) => !(isValidElement(node) && node.key === 'script-loader'),
  );
  replacePostBodyComponents([
    <template key="gatsby-scripts" id="gatsby-scripts" data-page-path={pathname}>
      {scripts}
    </template>,
  ]);
}
