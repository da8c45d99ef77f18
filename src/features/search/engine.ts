import MiniSearch, { type Query } from 'minisearch';
import type { SearchEntry } from '../../publish/search-index';
import { snippetOf } from './snippet';
import { formsOf, termOf, wordsOf } from './terms';

const SHOWN = 20;
/** A pasted page would otherwise freeze the tab. */
const QUERY_LENGTH = 200;

export interface Hit extends SearchEntry {
  snippet: string;
  /** The indexed words that matched. */
  terms: string[];
}

export type Engine = (query: string) => { hits: Hit[]; count: number };

/** Every word must be there: as the start of a word, or as another form of itself. */
const queryOf = (words: string[]): Query => ({
  combineWith: 'AND',
  queries: words.map((word) => ({
    combineWith: 'OR',
    queries: formsOf(word).map((form, index) => ({ queries: [form], prefix: index === 0 })),
  })),
});

/** Indexes in slices, so that typing stays smooth meanwhile. */
export async function createEngine(entries: SearchEntry[]): Promise<Engine> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const index = new MiniSearch<SearchEntry>({
    idField: 'path',
    fields: ['title', 'summary', 'topics', 'text'],
    tokenize: wordsOf,
    processTerm: formsOf,
    searchOptions: { processTerm: termOf, boost: { title: 8, summary: 2, topics: 2 } },
  });
  const slices = Math.min(entries.length, 40);
  await index.addAllAsync(entries, { chunkSize: Math.ceil(entries.length / slices) || 1 });

  return (typed) => {
    const query = queryOf(wordsOf(typed.slice(0, QUERY_LENGTH)));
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
