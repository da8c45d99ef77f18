import { lastAtOrBefore } from './source';

export interface Span {
  start: number;
  end: number;
}

/** Replaces what stands between two offsets. */
export interface Edit extends Span {
  text: string;
}

/**
 * Applies edits, leaving out any that repeats an earlier one or lies within it. `origin` leads
 * from an offset in the result to one in `typed`.
 */
export function rewrite<Given extends Edit>(typed: string, edits: Given[]) {
  const applied: Given[] = [];
  const starts: number[] = [];
  let [text, copied] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < copied) continue;
    text += typed.slice(copied, edit.start) + edit.text;
    copied = edit.end;
    applied.push(edit);
    starts.push(text.length - edit.text.length);
  }

  function origin(offset: number) {
    const index = lastAtOrBefore(starts, offset);
    const edit = applied[index];
    if (!edit) return offset;
    const past = offset - (starts[index] ?? 0) - edit.text.length;
    return past < 0 ? edit.start : edit.end + past;
  }
  return { text: text + typed.slice(copied), applied, origin };
}

export const applyEdits = (typed: string, edits: Edit[]) => rewrite(typed, edits).text;
