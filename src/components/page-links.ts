import { navigate, withPrefix, type BrowserPluginArgs } from 'gatsby';
import type { MouseEvent } from 'react';
import { isFile } from '../lib/addresses';
import { loadAll } from './on-demand';

/** The address of the page that an event's link opens in this window, if it is of this site. */
function pageLinkedBy({ target }: { target: EventTarget | null }) {
  const href = target instanceof Element && target.closest('a:not([target])')?.getAttribute('href');
  return href && href.startsWith(withPrefix('/')) && !isFile(href) && href;
}

/** Sends a click on a link to a page through the router, also from HTML that React does not manage. */
export function followLink(event: MouseEvent) {
  const href = pageLinkedBy(event);
  const withKey = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!href || withKey || event.defaultPrevented) return;
  event.preventDefault();
  const replace = encodeURI(href) === location.pathname;
  void navigate(href.slice(withPrefix('/').length - 1), { replace });
}

/** A next page, and the code that draws it, are fetched when a link is hovered, touched or focused. */
export function prepareForLinks(gatsby: BrowserPluginArgs) {
  const loadPage = gatsby.loadPage as (address: string) => Promise<unknown>;
  function prepare(event: Event) {
    const href = pageLinkedBy(event);
    // After a failure the page that needs them asks again.
    if (href) Promise.all([loadPage(href), loadAll()]).catch(() => {});
  }
  for (const name of ['pointerover', 'focusin']) addEventListener(name, prepare);
}
