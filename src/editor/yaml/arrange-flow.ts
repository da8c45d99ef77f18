import { applyEdits, type Edit } from '../../content/read/rewrite';
import type { Entry, Planned } from './entries';
import { writeFlow } from './write';

const hasComment = (text: string) => text.includes('#');

/** Adds, removes and moves the entries between `[ ]` or `{ }`. A comment goes with the one before it. */
export function arrangeFlow(
  text: string,
  entries: Entry[],
  plan: Planned[],
  closing: number,
): Edit {
  const trails = entries.map(({ end }, index) =>
    text.slice(end, entries[index + 1]?.start ?? closing),
  );
  const last = trails.at(-1) ?? '';
  const [lineBreak] = /\n *$/.exec(trails.at(-2) ?? '') ?? [];
  const separator = `,${lineBreak ?? ' '}`;
  const ending = hasComment(last) ? last.slice(last.lastIndexOf('\n')) : last;

  const parts = plan.map(({ key, value, from = -1, edits }, index) => {
    const [entry, trail = ''] = [entries[from], trails[from]];
    const isLast = index === plan.length - 1;
    const usual = isLast ? ending : separator;
    if (!entry)
      return `${key === undefined ? '' : `${writeFlow(key)}: `}${writeFlow(value)}${usual}`;

    const own = applyEdits(text.slice(0, entry.end), edits).slice(entry.start);
    const wasLast = from === entries.length - 1;
    if (isLast === wasLast) return own + trail;
    if (!hasComment(trail)) return own + usual;
    // The line after a comment must be indented as far as an entry was.
    const comma = /^(\s|#.*)*,/.test(trail) ? '' : ',';
    return own + comma + trail.replace(/\n *$/, (end) => (isLast ? end : (lineBreak ?? `${end} `)));
  });
  return { start: entries[0]?.start ?? closing, end: closing, text: parts.join('') };
}
