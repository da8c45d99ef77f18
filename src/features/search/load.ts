import { withPrefix } from 'gatsby';
import { SEARCH_FOLDER } from '../../lib/addresses';
import { keep } from '../offline/register';
import { createEngine, type Engine } from './engine';
import type { Pagefind, PagefindModule } from './pagefind';
import { Results } from './Results';
import { CATALOGUE, type Catalogue } from './words';

const PATIENCE_MS = 30_000;
const basePath = withPrefix(SEARCH_FOLDER);

export interface Loaded {
  Results: typeof Results;
  engine: Engine;
}

async function fetchCatalogue() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(basePath + CATALOGUE, { signal, cache: 'no-cache' });
  if (!response.ok) throw new Error(`The search catalogue answered ${response.status}.`);
  return (await response.json()) as Catalogue;
}

let attempts = 0;
let running: { version: string; pagefind: Pagefind; loaded: Loaded } | undefined;

async function start({ version, offline, words }: Catalogue) {
  // A browser remembers an import that failed, so each attempt has its own address.
  const script = `${basePath}pagefind.js?attempt=${++attempts}`;
  const { createInstance } = (await import(/* webpackIgnore: true */ script)) as PagefindModule;
  // Above the default of 1, the word `pro` counts for much more than the start of `proof`.
  const pagefind = createInstance({ basePath, ranking: { termSimilarity: 3 } });
  // Only a search says whether it has started.
  await pagefind.search('');
  keep(offline.map((file) => basePath + file));
  return { version, pagefind, loaded: { Results, engine: createEngine(pagefind, words) } };
}

/** Starts Pagefind, and starts it anew after a release, which removes the files that it knew. */
export async function load() {
  const catalogue = await fetchCatalogue();
  if (running?.version !== catalogue.version) {
    const before = running;
    running = await start(catalogue);
    void before?.pagefind.destroy();
  }
  return running.loaded;
}
