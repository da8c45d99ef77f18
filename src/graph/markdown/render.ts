import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { createHeadingIds } from '../../content/heading-ids';
import type { Wording } from '../../content/schemas/wording';
import type { Picture } from '../media';
import { callout, codeBlock, heading, table, taskBox } from './blocks';
import { link, picture } from './references';
import { sanitise } from './sanitise';

export interface RenderOptions {
  /** The site's path prefix. */
  prefix: string;
  /** Goes before each heading id, where several documents share a page. */
  scope: string;
  assets: Record<string, Picture | undefined>;
  labels: Wording['reading'] & { copy: string };
}

/** Markdown's tree as HTML. Everything that an editor wrote is sanitised before we add our own. */
export function renderHtml(tree: Root, options: RenderOptions): string {
  const idFor = createHeadingIds(options.scope);
  let tables = 0;

  function finish(element: Element): Element {
    if (/^h[1-6]$/.test(element.tagName)) return heading(element, idFor, options);
    switch (element.tagName) {
      case 'a':
        return link(element, options);
      case 'img':
        return picture(element, options);
      case 'pre':
        return codeBlock(element, options);
      case 'table':
        return table(element, ++tables, options);
      case 'blockquote':
        return callout(element, options);
      case 'li':
        return taskBox(element);
      default:
        return element;
    }
  }

  const visit = (node: ElementContent): ElementContent =>
    node.type === 'element' ? finish({ ...node, children: node.children.map(visit) }) : node;

  return toHtml((sanitise(tree).children as ElementContent[]).map(visit));
}
