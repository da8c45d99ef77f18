import { distance } from 'fastest-levenshtein';

/** Drops what editors vary without meaning to: `Read_Time`, `read-time` and `readTime` are equal. */
export const fold = (name: string) => name.toLowerCase().replace(/[\s_\u200b\ufeff-]/g, '');

/** A value as a message shows it. */
export const quote = (text: string) => `"${text.length > 100 ? `${text.slice(0, 100)}…` : text}"`;

/** The candidate that `typed` is most likely a slip for. */
export function closest(typed: string, candidates: Iterable<string>) {
  const wanted = typed.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(4, Math.max(2, Math.floor(wanted.length / 3))) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
    const apart = distance(wanted, candidate.toLowerCase());
    if (apart < bestDistance && apart < wanted.length) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** The end of a message: the likely slip, or else `otherwise`, or else all the choices. */
export function suggest(typed: string, candidates: Iterable<string>, otherwise?: string) {
  const choices = [...candidates];
  const match = closest(typed, choices);
  if (match) return `Did you mean "${match}"?`;
  return otherwise ?? (choices.length > 0 ? `Use one of: ${choices.join(', ')}.` : 'Remove it.');
}
