import { distance } from 'fastest-levenshtein';

/** The term that is nearest in spelling, if any is near. Of equals, the one that is most used. */
export function nearest(typed: string, vocabulary: string[]) {
  // Another number is another thing.
  if (/\d/.test(typed)) return undefined;
  let best: string | undefined;
  let least = Math.min(2, Math.round(typed.length / 4)) + 1;
  for (const term of vocabulary) {
    // A slip is rarely in the first letter, and `ansible` is not `sensible`.
    if (term[0] !== typed[0]) continue;
    const edits = distance(typed, term);
    if (edits < least) [best, least] = [term, edits];
  }
  return best;
}
