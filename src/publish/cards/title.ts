import { isRightToLeft } from './direction';
import { setLine, wordGap, type Line } from './line';

/** Type sizes, each with the most lines and characters that it is tried for. */
const SMALLEST = { size: 46, lines: 5, characters: 200 };
const SETTINGS = [
  { size: 76, lines: 3, characters: 52 },
  { size: 60, lines: 4, characters: 104 },
  SMALLEST,
];

interface Word {
  text: string;
  width: number;
}

/** Measures a word, and cuts it into parts if it is wider than a line. */
function measure(text: string, size: number, room: number, rightToLeft: boolean): Word[] {
  const { width } = setLine(text, { size }, rightToLeft);
  const characters = [...text];
  if (width <= room || characters.length < 2) return [{ text, width }];
  const cut = Math.max(1, Math.floor((characters.length * room * 0.97) / width));
  return [characters.slice(0, cut), characters.slice(cut)].flatMap((part) =>
    measure(part.join(''), size, room, rightToLeft),
  );
}

function wrap(words: Word[], size: number, room: number) {
  const lines: string[][] = [];
  let used = Infinity;
  for (const { text, width } of words) {
    used += wordGap(size) + width;
    if (used > room) {
      lines.push([]);
      used = width;
    }
    lines.at(-1)?.push(text);
  }
  return lines;
}

/** As `text-wrap: balance` does: the narrowest lines that are no more in number. */
function balance(words: Word[], size: number, room: number) {
  const count = wrap(words, size, room).length;
  let narrowest = room;
  while (narrowest > size && wrap(words, size, narrowest - size / 2).length === count) {
    narrowest -= size / 2;
  }
  return wrap(words, size, narrowest);
}

/** Sets a drawable title at the largest size that fits. Failing that, it is cut short. */
export function fitTitle(title: string, room: number): Line[] {
  const rightToLeft = isRightToLeft(title);
  const wordsOf = (text: string, size: number) =>
    text.split(' ').flatMap((word) => measure(word, size, room, rightToLeft));
  const set = (lines: string[][], size: number) =>
    lines.map((words) => setLine(words.join(' '), { size }, rightToLeft));

  for (const { size, lines: most, characters } of SETTINGS) {
    if (title.length > characters) continue;
    const lines = balance(wordsOf(title, size), size, room);
    if (lines.length <= most) return set(lines, size);
  }

  const { size, lines: most, characters } = SMALLEST;
  const words = wordsOf([...title].slice(0, characters).join(''), size);
  const shortened = () => wrap([...words, ...wordsOf('…', size)], size, room);
  do words.pop();
  while (shortened().length > most);
  return set(shortened(), size);
}
