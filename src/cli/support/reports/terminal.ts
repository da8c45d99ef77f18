// A terminal acts on control characters, and on those that reverse the direction of text.
const ACTIVE = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out such characters, as in `\u001b`. Inside JSON, that leaves the value as it was. */
export const inert = (text: string) =>
  text.replace(ACTIVE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function oneLine(text: string, width: number) {
  const characters = [...inert(text.replace(/\s+/g, ' ').trim())];
  return characters.length > width
    ? `${characters.slice(0, width - 1).join('')}…`
    : characters.join('');
}

export const count = (amount: number, noun: string) =>
  `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`;

/** Aligned columns of visitors' text, one line a row. */
export function table(rows: (string | number)[][]) {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell), 60)));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return cells.map((row) => `${line(row).join('  ').trimEnd()}\n`).join('');
}
