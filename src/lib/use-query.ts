import { useCallback, useReducer, useSyncExternalStore } from 'react';

// The router renders the page again whenever it changes the address itself.
const subscribe = () => () => undefined;

/**
 * The query of the address, as the state of a filter. It is empty in the built HTML. A change is no
 * navigation: it adds no step to Back, counts no view and leaves other parameters alone.
 */
export function useQuery() {
  const [, redraw] = useReducer(() => ({}), {});
  const search = useSyncExternalStore(
    subscribe,
    () => location.search,
    () => '',
  );

  const change = useCallback((values: Record<string, string>) => {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(values)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, '', url);
    redraw();
  }, []);

  return [new URLSearchParams(search), change] as const;
}
