import { navigate, withPrefix } from 'gatsby';
import type { MouseEvent } from 'react';
import { loadAll } from '../../components/on-demand';
import { isFile } from '../../lib/addresses';

/** Where a link leads within the site, if the event is on a link to a page. */
function pageLinkedBy({ target }: { target: EventTarget | null }) {
  const home = withPrefix('/');
  const href = target instanceof Element && target.closest('a')?.getAttribute('href');
  return href && href.startsWith(home) && !isFile(href) && href.slice(home.length - 1);
}

/** Does what Gatsby's `Link` would, for links in HTML that React does not manage. */
export function followLink(event: MouseEvent) {
  const to = pageLinkedBy(event);
  const withKey = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!to || withKey || event.defaultPrevented) return;
  event.preventDefault();
  void navigate(to);
}

/** The code that draws a next page is fetched when a link is hovered, touched or focused. */
export function prepareForLinks() {
  // After a failure the page that needs the code asks for it again.
  const prepare = (event: Event) => pageLinkedBy(event) && loadAll().catch(() => {});
  for (const name of ['pointerover', 'focusin']) addEventListener(name, prepare);
}
