import { withPrefix } from 'gatsby';
import type { SearchEntry } from '../../publish/search-index';
import { SEARCH_INDEX } from '../../lib/addresses';
import { createEngine } from './engine';
import { Results } from './Results';

const PATIENCE_MS = 30_000;

async function fetchSearch() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(withPrefix(SEARCH_INDEX), { signal, cache: 'no-cache' });
  if (!response.ok) throw new Error(`The search index answered ${response.status}.`);
  return { Results, engine: await createEngine((await response.json()) as SearchEntry[]) };
}

export type Loaded = Awaited<ReturnType<typeof fetchSearch>>;

let loading: Promise<Loaded> | undefined;

/** Fetches the index once, or again after a failure. */
export function load() {
  loading ??= fetchSearch().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
