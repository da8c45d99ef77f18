import MiniSearch from 'minisearch';
import type { SearchEntry } from '../../build/discovery/search-index';
import { snippetOf } from './snippet';
import { termOf, wordsOf } from './terms';

const SHOWN = 20;
/** A pasted page would otherwise freeze the tab. */
const QUERY_LENGTH = 200;

export interface Hit extends SearchEntry {
  snippet: string;
  /** The indexed words that matched. */
  terms: string[];
}

export type Engine = (query: string) => { hits: Hit[]; count: number };

/** Indexes in slices, so that typing stays smooth meanwhile. */
export async function createEngine(entries: SearchEntry[]): Promise<Engine> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const index = new MiniSearch<SearchEntry>({
    idField: 'path',
    fields: ['title', 'summary', 'topics', 'text'],
    tokenize: wordsOf,
    processTerm: termOf,
    searchOptions: { combineWith: 'AND', prefix: true, boost: { title: 8, summary: 2, topics: 2 } },
  });
  const slices = Math.min(entries.length, 40);
  await index.addAllAsync(entries, { chunkSize: Math.ceil(entries.length / slices) || 1 });

  return (typed) => {
    const query = wordsOf(typed.slice(0, QUERY_LENGTH)).join(' ');
    const exact = index.search(query);
    // Near spellings are noise while the words as typed find something.
    const found = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25, maxFuzzy: 2 });
    const hits = found.slice(0, SHOWN).flatMap(({ id, terms }) => {
      const entry = byPath.get(id as string);
      return entry ? { ...entry, terms, snippet: snippetOf(entry, terms) } : [];
    });
    return { hits, count: found.length };
  };
}
