import type { SearchEntry } from '../../publish/search-index';
import { formsOf, WORD } from './terms';

const [BEFORE, AFTER] = [40, 140];

const matchesIn = (text: string, terms: string[]) =>
  [...text.matchAll(WORD)].filter(([word]) => formsOf(word).some((form) => terms.includes(form)));

/** The summary, unless only the running text shows why the page matched. */
export function snippetOf({ summary, text }: SearchEntry, terms: string[]) {
  if (matchesIn(summary, terms).length > 0) return summary;
  const at = matchesIn(text, terms)[0]?.index;
  if (at === undefined) return summary;
  const before = text.slice(Math.max(0, at - BEFORE), at);
  const after = text.slice(at, at + AFTER);
  return (
    (at > BEFORE ? `…${before.replace(/^\S*\s?/, '')}` : before) +
    (at + AFTER < text.length ? `${after.replace(/\s\S*$/, '')}…` : after)
  );
}

/** Cuts a text into parts, of which every second one is a matching word. */
export function splitAtMatches(text: string, terms: string[]) {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: word, index } of matchesIn(text, terms)) {
    parts.push(text.slice(from, index), word);
    from = index + word.length;
  }
  return [...parts, text.slice(from)];
}
