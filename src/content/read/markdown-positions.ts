import type { Destination } from './markdown-parser';
import { lastAtOrBefore, lineStartsOf } from './source';

export type Locate = (offset: number) => number;

/** Maps offsets in a block's content, which lacks indentation and markers, to the document. */
export function locator(markdown: string, content: string, from: number): Locate {
  let lines: { starts: number[]; origins: number[] } | undefined;

  function align() {
    let cursor = from;
    const origins = content.split('\n').map((line) => {
      const text = line.trimStart();
      // A table cell has lost the backslash of an escaped pipe, so only its start is looked for.
      const found = Math.max(cursor, markdown.indexOf(text.split('|', 1).join(''), cursor));
      cursor = markdown.indexOf('\n', found) + 1 || markdown.length;
      return found - (line.length - text.length);
    });
    return { starts: lineStartsOf(content), origins };
  }

  return (offset) => {
    const { starts, origins } = (lines ??= align());
    const line = lastAtOrBefore(starts, offset);
    return (origins[line] ?? from) + offset - (starts[line] ?? 0);
  };
}

/** Where the address of each `[name]: address` line stands in the document. */
export function locateDefinitions(markdown: string, definitions: Destination[]) {
  const offsets = new Map<Destination, number>();
  let cursor = 0;
  for (const definition of definitions) {
    const { within, start, end } = definition;
    const lineStart = within.lastIndexOf('\n', start) + 1;
    cursor =
      Math.max(cursor, markdown.indexOf(within.slice(lineStart, end), cursor)) + start - lineStart;
    offsets.set(definition, cursor);
  }
  return offsets;
}
