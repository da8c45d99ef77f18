// The address holds the view, so it can be shared, reloaded and undone with Back.
import { useSyncExternalStore } from 'react';

export const FILTERS = {
  campaign: 'Campaign',
  source: 'Source',
  medium: 'Medium',
  referrer: 'Referrer',
  page: 'Page',
  entry: 'Entry page',
  form: 'Form',
};

export type Filter = keyof typeof FILTERS;
export type View = Record<string, string | undefined>;

function subscribe(changed: () => void) {
  addEventListener('popstate', changed);
  return () => removeEventListener('popstate', changed);
}

export const useView = (): View =>
  Object.fromEntries(new URLSearchParams(useSyncExternalStore(subscribe, () => location.search)));

export function queryOf(view: View) {
  const pairs = Object.entries(view).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

/** An undefined value leaves the view. */
export function changeView(changes: View) {
  const view = { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes };
  history.pushState(null, '', location.pathname + queryOf(view));
  dispatchEvent(new PopStateEvent('popstate'));
}

export const filtersIn = (view: View): View =>
  Object.fromEntries(
    Object.keys(FILTERS).flatMap((name) => (view[name] ? [[name, view[name]]] : [])),
  );
