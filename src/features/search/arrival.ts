import { HIGHLIGHT } from '../../lib/addresses';

/** Only the address of a search result loads the code that marks its words. */
export function markSearchedWords() {
  const words = new URLSearchParams(location.search).get(HIGHLIGHT);
  if (words) import('./highlight').then(({ highlight }) => highlight(words), console.warn);
}
