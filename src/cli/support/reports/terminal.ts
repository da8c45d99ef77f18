import { harmless } from '../../../content/diagnostics';

/** Spells out what a terminal would act on, but keeps lines and tabs. JSON keeps its values. */
export const inert = (text: string) =>
  text
    .split(/(\r?\n|\t)/)
    .map((part, index) => (index % 2 ? part : harmless(part)))
    .join('');

export function oneLine(text: string, width: number) {
  const characters = [...harmless(text.replace(/\s+/g, ' ').trim())];
  return characters.length > width
    ? `${characters.slice(0, width - 1).join('')}…`
    : characters.join('');
}

/** Aligned columns of visitors' text, one line a row. */
export function table(rows: (string | number)[][]) {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell), 60)));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return cells.map((row) => `${line(row).join('  ').trimEnd()}\n`).join('');
}
