import type { Stencil } from './canvas';
import { isRightToLeft, visualOrder } from './direction';
import { arabic, inter, orbitron, textFonts, type Font } from './fonts';
import { hasCharacter, stencilOf } from './stencils';

/** In type sizes, from ink to ink: between words, and where the font changes within a word. */
const GAPS = { word: 0.3, displayWord: 0.55, letter: 0.06 };

export interface Lettering {
  size: number;
  /** Orbitron where it has the letters, as the site sets its wordmark and labels. */
  display?: boolean;
}

export interface Line {
  size: number;
  width: number;
  placed: { stencil: Stencil; at: number }[];
}

function fontOf(character: string) {
  if (character <= '~') return inter;
  // The non-joiner of Persian draws nothing, and has to stay within its word.
  if (character === '\u200c') return arabic;
  return textFonts.find((font) => hasCharacter(font, character));
}

/**
 * What the fonts can show of a text. Emoji and other symbols are left out. Leaving out letters
 * would change its meaning, so a text in a script that they lack gives nothing.
 */
export function drawable(text: string) {
  let kept = '';
  for (const character of text.normalize('NFC').replace(/\s/g, ' ')) {
    if (/(?!\u200c)[\p{C}\p{Variation_Selector}]/u.test(character)) continue;
    if (fontOf(character)) kept += character;
    else if (/\p{L}/u.test(character)) return '';
    else if (!/\p{M}/u.test(character)) kept += ' ';
  }
  return kept.replace(/ +/g, ' ').trim();
}

/** Cuts a text at each space and each change of font. */
function piecesOf(text: string, rightToLeft: boolean) {
  const pieces: string[] = [];
  let current: Font | undefined;
  for (const character of text) {
    const font = character === ' ' ? undefined : fontOf(character);
    pieces.push(font && font === current ? pieces.pop() + character : character);
    current = font;
  }
  // In an Arabic sentence, the punctuation after a Latin word stands on its left.
  return rightToLeft ? pieces.flatMap((piece) => piece.split(/(?<=\w)(?=[.,:;!?]{1,3}$)/)) : pieces;
}

/** Sets a drawable text on one line. */
export function setLine(
  text: string,
  { size, display }: Lettering,
  rightToLeft = isRightToLeft(text),
): Line {
  const line: Line = { size, width: 0, placed: [] };
  let gap = 0;
  for (const piece of visualOrder(piecesOf(text, rightToLeft), rightToLeft)) {
    if (piece === ' ') {
      gap = display ? GAPS.displayWord : GAPS.word;
      continue;
    }
    const [first = ''] = piece;
    const inOrbitron = display && [...piece].every((letter) => hasCharacter(orbitron, letter));
    const stencil = stencilOf(piece, inOrbitron ? orbitron : (fontOf(first) ?? inter), size);
    const at = line.width + Math.round(gap * size);
    line.placed.push({ stencil, at });
    line.width = at + stencil.width;
    gap = GAPS.letter;
  }
  return line;
}

export const wordGap = (size: number) => Math.round(GAPS.word * size);
