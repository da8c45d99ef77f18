export const hasArabic = (text: string) => /(?=\p{L})\p{Script_Extensions=Arabic}/u.test(text);

/** As with `dir="auto"`, the first letter decides. */
export const isRightToLeft = (text: string) => hasArabic(/\p{L}/u.exec(text)?.[0] ?? '');

const BRACKETS = '()[]{}<>«»';
const mirrored = (text: string) =>
  [...text]
    .reverse()
    .map((sign) => (BRACKETS.includes(sign) ? BRACKETS[BRACKETS.indexOf(sign) ^ 1] : sign))
    .join('');

/**
 * Puts the pieces of a line in order from left to right, by the main rules of Unicode's
 * bidirectional algorithm: a number goes with the word before it, and a space or punctuation goes
 * with its neighbours if they agree, and else with the paragraph. The renderer orders the letters
 * within a piece.
 */
export function visualOrder(pieces: string[], rightToLeft: boolean): string[] {
  let lastWord = rightToLeft;
  const strong = pieces.map((piece) => {
    if (/\p{L}/u.test(piece)) return (lastWord = hasArabic(piece));
    return /\p{N}/u.test(piece) ? lastWord : undefined;
  });
  const isStrong = (direction?: boolean) => direction !== undefined;

  const runs: { reversed: boolean; pieces: string[] }[] = [];
  for (const [index, piece] of pieces.entries()) {
    const before = strong.slice(0, index + 1).findLast(isStrong) ?? rightToLeft;
    const after = strong.slice(index).find(isStrong) ?? rightToLeft;
    const reversed = before === after ? before : rightToLeft;
    if (runs.at(-1)?.reversed !== reversed) runs.push({ reversed, pieces: [] });
    runs.at(-1)?.pieces.push(reversed && !isStrong(strong[index]) ? mirrored(piece) : piece);
  }
  return (rightToLeft ? runs.reverse() : runs).flatMap((run) =>
    run.reversed ? run.pieces.reverse() : run.pieces,
  );
}
