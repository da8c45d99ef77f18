import { readFileSync } from 'node:fs';
import { toHtml } from 'hast-util-to-html';
import { h, s } from 'hastscript';
import type { PublishedSite } from '..';
import { logoPath } from '../../lib/logo';
import { pathPrefixOf } from '../../settings';

const STYLES = ['src/styles/tokens.css', 'src/features/offline/offline-page.css'];

/** One file with no script, font or picture to fetch, since it is shown where nothing can be. */
export function offlinePage({ wording, ...site }: PublishedSite) {
  const { title, text, retry } = wording.offline;
  const home = `${pathPrefixOf(site.url)}/`;
  const head = h('head', [
    h('meta', { charSet: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { name: 'robots', content: 'noindex' }),
    h('title', `${title} | ${site.name}`),
    h('link', { rel: 'icon', href: 'data:,' }),
    h('style', STYLES.map((file) => readFileSync(file, 'utf8')).join('')),
  ]);
  const main = h('main', [
    h('p.brand', [
      s('svg', { viewBox: '0 0 32 32', ariaHidden: 'true' }, [
        s('path', { d: logoPath, fillRule: 'evenodd' }),
      ]),
      site.name,
    ]),
    h('h1', title),
    h('p', text),
    // The page stands in for another, so the empty address is the one that the visitor wanted.
    h('p.actions', [h('a', { href: '' }, retry), h('a', { href: home }, wording.shell.backHome)]),
  ]);
  return `<!DOCTYPE html>${toHtml(h('html', { lang: site.language }, head, h('body', main)))}`;
}
