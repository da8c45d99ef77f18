import { isCollection } from 'yaml';
import { applyEdits, type Edit } from '../../content/read/rewrite';
import { lineEnd, lineStart } from '../../content/read/source';
import { columnOf, type Entry, type Planned } from './entries';
import { indented, writeEntry, writeFlow } from './write';

const WIDEST = 100;

/** An entry as whole lines, with the comments that belong to it. */
interface Piece {
  /** The blank lines and headings before it. They stay where they are when it moves. */
  gap: string[];
  /** The comments right above it. */
  lead: string[];
  start: number;
  end: number;
}

const isComment = (line: string) => /^\s*#/.test(line);
const isBlank = (line: string) => !line.trim();
const linesOf = (text: string) => text.split('\n').slice(0, -1);

/** Comments under an entry are its own if they are indented further. */
function endWithComments(text: string, end: number, column: number) {
  const deeper = new RegExp(String.raw`(\n\s*^[ \t]{${column + 1},}#.*)*`, 'my');
  deeper.lastIndex = lineEnd(text, end);
  deeper.test(text);
  return deeper.lastIndex;
}

/** Where the comments right above a line begin. */
function startWithComments(text: string, line: number): number {
  const above = line > 0 ? lineStart(text, line - 1) : 0;
  return isComment(text.slice(above, line)) ? startWithComments(text, above) : line;
}

function cutUp(text: string, entries: Entry[], from: number, column: number) {
  let previous = from;
  const spans = entries.map((entry) => {
    const start = Math.max(from, lineStart(text, entry.start));
    const above = linesOf(text.slice(previous, start));
    const end = endWithComments(text, entry.end, column);
    previous = end + 1;
    return { above, start, end };
  });
  return spans.map(({ above, start, end }, index): Piece => {
    const blank = above.findLastIndex(isBlank);
    // A comment that opens the file, or a paragraph of several entries, is about them all.
    const opensParagraph = blank >= 0 && spans[index + 1]?.above.length === 0;
    const split = (index === 0 && from === 0) || opensParagraph ? above.length : blank + 1;
    return { gap: above.slice(0, split), lead: above.slice(split), start, end };
  });
}

/** One gap for each piece that stays. A field that goes leaves its comments, and an item takes its own. */
function gapsLeft(pieces: Piece[], stays: (index: number) => boolean, isList: boolean) {
  const gaps: string[][] = [];
  let left: string[] = [];
  for (const [index, { gap, lead }] of pieces.entries()) {
    const before = !left.some(isComment) && gap.length > 0 ? gap : [...left, ...gap];
    left = stays(index) ? [] : isList ? before : [...before, ...lead];
    if (stays(index)) gaps.push(before);
  }
  const first = gaps[0];
  if (first) gaps[0] = first.slice(first.some(isComment) ? first.findIndex(isComment) : Infinity);
  return { gaps, left: left.some(isComment) ? left : [] };
}

/** A new item is written on one line if the last of its list is. */
function newLines({ key, value }: Planned, last: Entry | undefined, column: number) {
  const line = `- ${writeFlow(value)}`;
  const likeLast = key === undefined && isCollection(last?.value) && last.value.flow;
  const fits = column + line.length <= WIDEST && !line.includes('\\n');
  return indented(likeLast && fits ? [line] : writeEntry(key, value), column);
}

/** Adds, removes and moves the entries of a list or group that has one on each line. */
export function arrangeBlock(text: string, entries: Entry[], plan: Planned[]): Edit {
  const opening = entries[0]?.start ?? 0;
  const column = columnOf(text, opening);
  const margin = ' '.repeat(column);
  const followsDash = !isBlank(text.slice(opening - column, opening));
  const start = followsDash ? opening : startWithComments(text, opening - column);
  const pieces = cutUp(text, entries, start, column);

  const isList = !entries[0]?.key;
  const staying = new Set(plan.map(({ from }) => from));
  const { gaps, left } = gapsLeft(pieces, (index) => staying.has(index), isList);
  const spaced = pieces.slice(1).map(({ gap }) => gap.some(isBlank));
  const gapBefore = ({ value }: Planned) =>
    spaced.at(-1) && (isList || typeof value !== 'string') ? [''] : [];

  const firstStaying = plan.findIndex(({ from }) => from !== undefined);
  const lines = plan.flatMap((planned, index) => {
    const piece = pieces[planned.from ?? -1];
    // The first gap stays first, even before a new entry.
    const inherits = index === 0 || (piece && index > firstStaying);
    const gap = inherits ? (gaps.shift() ?? []) : gapBefore(planned);
    if (!piece) return [...gap, ...newLines(planned, entries.at(-1), column)];
    const shifted = planned.edits.map((edit) => ({
      ...edit,
      start: edit.start - piece.start,
      end: edit.end - piece.start,
    }));
    const own = applyEdits(text.slice(piece.start, piece.end), shifted);
    return [...gap, ...piece.lead, followsDash && planned.from === 0 ? margin + own : own];
  });

  const whole = [...lines, ...left].join('\n');
  const afterDash = whole.startsWith(margin) ? whole.slice(column) : `\n${whole}`;
  return { start, end: pieces.at(-1)?.end ?? start, text: followsDash ? afterDash : whole };
}
