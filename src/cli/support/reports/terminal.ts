import Table from 'cli-table3';
import { harmless } from '../../../lib/harmless';

/** A stranger's text on one line, of at most `width` characters. */
export function clip(text: string, width: number) {
  const characters = [...harmless(text.replace(/\s+/g, ' ').trim())];
  return characters.length > width
    ? `${characters.slice(0, width - 1).join('')}…`
    : characters.join('');
}

const EDGES = ['top', 'bottom', 'left', 'right', 'mid'];
const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
const JOINS = ['top-mid', 'bottom-mid', 'left-mid', 'right-mid', 'mid-mid'];
const noBorders = Object.fromEntries([...EDGES, ...CORNERS, ...JOINS].map((name) => [name, '']));

/** Aligned columns of visitors' text, one line a row. */
export function table(rows: (string | number)[][]) {
  const lines = new Table({
    chars: { ...noBorders, middle: '  ' },
    style: { border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  lines.push(...rows.map((row) => row.map((cell) => clip(String(cell), 60))));
  return `${lines.toString().replace(/ +$/gm, '')}\n`;
}
