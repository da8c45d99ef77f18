// Back returns to the position that the visitor left. Gatsby's own version of this prefers the hash
// of the address, and cannot tell apart the entries that the browser makes for links within a page.
import type { RouteUpdateArgs } from 'gatsby';
import { recall, remember } from '../../lib/tab-memory';
import { measureAtOnce } from './skippable';

let current: string | undefined;
let returned = false;
let position: number | undefined;

const entry = () => (history.state as { key?: string } | null)?.key;
// A link changes the entry a frame before its page shows, and the old page may scroll in between.
const notePosition = () => remember(`position:${current}`, scrollY);

/** Reads the position at once, because the browser is about to scroll the page that is being left. */
function arrive(byHistory: boolean) {
  returned = byHistory;
  if (!entry()) history.replaceState({ ...history.state, key: `${Math.random()}` }, '');
  current = entry();
  position = recall(`position:${current}`);
  notePosition();
}

export function keepScroll() {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  arrive(load?.type === 'back_forward');
  addEventListener('popstate', () => arrive(true));
  addEventListener('pageshow', ({ persisted }) => (returned ||= persisted));
  addEventListener('scroll', notePosition);
  // Once the visitor has chosen another filter or tab, the position is no longer theirs.
  for (const name of ['click', 'input']) addEventListener(name, () => (position = undefined), true);
}

/** The router's links make an entry with no event to announce it. */
function catchUp() {
  if (entry() !== current) arrive(false);
}

/** Whether the visitor came to this entry by Back, Forward or a plain link within the page. */
export function cameBack() {
  catchUp();
  return returned;
}

/**
 * Scrolls to where the visitor left this entry, and says whether they had been there. A page that
 * takes its shape late, as a filtered list does, calls this again once it has.
 */
export function restoreScroll() {
  catchUp();
  if (position !== undefined) scrollTo(0, position);
  return position !== undefined;
}

function isScrolledTo(target: Element) {
  const before = scrollY;
  target.scrollIntoView();
  const after = scrollY;
  scrollTo(0, before);
  return Math.abs(after - before) < 2;
}

/** Scrolls to the position that was left, or else to the hash, or else to the top. */
export function scrollOnArrival({ location: { pathname, hash }, prevLocation }: RouteUpdateArgs) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  // By the time of hydration the visitor may have scrolled, so the first page is left where it is,
  // unless a slow load has made the browser prefer the hash to the position that was left.
  if (!prevLocation) return void (returned && target && isScrolledTo(target) && restoreScroll());
  measureAtOnce();
  // Within one page, the browser has already gone to the right position.
  if (restoreScroll() || (returned && pathname === prevLocation.pathname)) return;
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}
