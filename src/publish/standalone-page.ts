import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h, type Child } from 'hastscript';

interface Parts {
  title: string;
  /** Those of the `html` element. */
  attributes?: { lang?: string; dir?: string };
  policy?: string;
  icon?: string;
  head: Element[];
  body: Child;
}

/** The HTML of a page that Gatsby does not make, and that search engines should not list. */
export function standalonePage(parts: Parts) {
  const { title, attributes = { lang: 'en' }, policy, icon = 'data:,' } = parts;
  const head = h('head', [
    h('meta', { charSet: 'utf-8' }),
    policy && h('meta', { httpEquiv: 'Content-Security-Policy', content: policy }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { name: 'robots', content: 'noindex' }),
    h('title', title),
    h('link', { rel: 'icon', href: icon }),
    ...parts.head,
  ]);
  return `<!DOCTYPE html>${toHtml(h('html', attributes, head, h('body', parts.body)))}`;
}
