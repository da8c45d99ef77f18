import { lastAtOrBefore, type Source } from './source';

/** Only `{{site.*}}` and `{{plans.*}}` are placeholders. All other braces are text. */
export const placeholderPattern = /\{\{ *((?:site|plans)\.[\w.-]*) *\}\}/gi;

const halfClosed =
  /\{\{ *(?:site|plans)\.[\w.-]+ *\}(?!\})|(?<!\{)\{ *(?:site|plans)\.[\w.-]+ *\}\}/gi;

/** Gives the value of a placeholder. Without one, it calls `report` unless the cause is known. */
export type Lookup = (name: string, report: (message: string) => void) => string | undefined;

interface Filled {
  text: string;
  /** False if a placeholder had no value and was left as typed. */
  complete: boolean;
  /** From an offset in `text` to the offset in the file. */
  origin: (offset: number) => number;
}

/** Fills the placeholders of `typed`, which stands at `start` in its file. */
export function fillPlaceholders(
  typed: string,
  source: Source,
  start: number,
  lookup: Lookup,
): Filled {
  // Where each value ends in the filled text, and where its placeholder stood in the typed one.
  const ends: number[] = [];
  const spans: { index: number; growth: number }[] = [];
  let complete = true;
  let growth = 0;
  // Quotes and indentation make a YAML value shorter than its place in the file.
  const locate = (whole: string, index: number) =>
    Math.max(start, source.text.indexOf(whole, start + index));

  for (const { 0: whole, index } of typed.includes('{') ? typed.matchAll(halfClosed) : []) {
    source.warn(
      locate(whole, index),
      `${whole} will be shown as typed. A placeholder has two braces on each side.`,
    );
  }
  const text = typed.replace(placeholderPattern, (whole, name: string, index: number) => {
    const value = lookup(name, (message) => source.error(locate(whole, index), message));
    if (value === undefined) {
      complete = false;
      return whole;
    }
    ends.push(index + growth + value.length);
    spans.push({ index, growth });
    growth += value.length - whole.length;
    return value;
  });

  function origin(offset: number) {
    const next = spans[lastAtOrBefore(ends, offset) + 1];
    return start + (next ? Math.min(offset - next.growth, next.index) : offset - growth);
  }
  return { text, complete, origin };
}
