import { parse } from '../content/markdown/parse';
import { endOf, startOf } from '../content/markdown/tree';
import { applyEdits } from '../content/read/rewrite';

const blocksOf = (text: string) =>
  parse(text).root.children.map((node) => ({
    start: startOf(node),
    end: endOf(node),
    meaning: JSON.stringify(node, (key, value: unknown) =>
      key === 'position' ? undefined : value,
    ),
  }));

const meaningOf = (text: string) => String(blocksOf(text).map(({ meaning }) => meaning));

/** The toolbar view rewrites a whole text in its own style. A block that means what it did stays as typed. */
export function keepUnchangedBlocks(was: string, now: string) {
  const before = blocksOf(was);
  const edits = blocksOf(now).flatMap(({ start, end, meaning }) => {
    const index = before.findIndex((block) => block.meaning === meaning);
    const [block] = index < 0 ? [] : before.splice(index, 1);
    return block ? { start, end, text: was.slice(block.start, block.end) } : [];
  });
  const kept = applyEdits(now, edits);
  // Two lists that get the same marker would run into one.
  return meaningOf(kept) === meaningOf(now) ? kept : now;
}
