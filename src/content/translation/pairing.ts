import { factsOf, type Schema } from '../read/introspect';
import type { Source } from '../read/source';
import { closest, fold, quote } from '../read/suggest';
import { textOf, valueAt, type Node } from '../read/tree';
import { groupOf, partsOf, type Part } from './parts';
import { roleOf } from './roles';

/** The key by which an item of a translation names the item of its source. */
export const TRANSLATES = 'translates';

/** An item that has one of these is known by it, and then survives any rewording. */
export const NAME_KEYS = ['id', 'slug', 'name', 'value'];

/** An item of a list in the source. */
export interface Item {
  node: Node;
  /** Its single values. */
  values: Part[];
  name?: Part;
  /** Its heading, title or label, then the same with its next text, for telling twins apart. */
  captions: [short: string, long: string];
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

export function itemOf(node: Node, schema: Schema): Item {
  const group = groupOf(node, schema);
  const values = (group ? partsOf(node, group) : []).filter(
    (part) => textOf(part.node) && !part.isDefault,
  );
  const rank = ({ schema }: Part) =>
    roleOf(schema) === 'address' ? 2 : Number(!factsOf(schema).required);
  // In the schema's order, which reordering the keys of the file cannot change.
  const keys = Object.keys(group?.fields ?? {});
  const turn = ({ key }: Part) => (keys.includes(key) ? keys.indexOf(key) : keys.length);
  const texts = values
    .filter((part) => roleOf(part.schema) !== 'fixed')
    .sort((a, b) => rank(a) - rank(b) || turn(a) - turn(b))
    .map((part) => oneLine(textOf(part.node)));
  return {
    node,
    values,
    name: values.find(({ key, schema }) => NAME_KEYS.includes(key) && roleOf(schema) === 'fixed'),
    captions: [texts[0] ?? '', texts.slice(0, 2).join(' | ')],
  };
}

/** What a translation writes after `translates`. */
export const captionOf = ({ captions: [short, long] }: Item, siblings: Item[]) =>
  siblings.filter(({ captions }) => fold(captions[0]) === fold(short)).length > 1 ? long : short;

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** Whether a caption is the other one after a small edit. A changed figure is never that. */
function isRewording(before: string, now: string) {
  const digits = (text: string) => text.replace(/\D/g, '');
  if (digits(before) !== digits(now)) return false;
  const [old, current] = [wordsOf(before), wordsOf(now)];
  const common = [...old].filter((word) => current.has(word)).length;
  return common > Math.max(old.size, current.size) / 2 || closest(before, [now]) !== undefined;
}

/** Whether an item has the value that the translation repeats, if it does. */
function agrees(own: Node, { node }: Item, key: string) {
  const typed = textOf(valueAt(own, key));
  return !typed || fold(typed) === fold(textOf(valueAt(node, key)));
}

const isHero = (node: Node) => fold(textOf(valueAt(node, 'type'))) === 'hero';

const claimOf = (own: Node) => textOf(valueAt(own, TRANSLATES));
const nameOf = (own: Node, { name }: Item) => (name ? textOf(valueAt(own, name.key)) : '');
const only = (items: Item[]) => (items.length === 1 ? items[0] : undefined);

/** Ways to find the item that `own` translates among those that are still free, the surest first. */
const ways: ((own: Node, free: Item[]) => Item | undefined)[] = [
  (own, free) =>
    free.find((item) => item.name && fold(nameOf(own, item)) === fold(textOf(item.name.node))),
  (own, free) =>
    free.find(({ captions }) => claimOf(own) && captions.map(fold).includes(fold(claimOf(own)))),
  (own, free) =>
    only(
      free.filter(
        (item) =>
          claimOf(own) &&
          agrees(own, item, 'type') &&
          item.captions.some((caption) => isRewording(claimOf(own), caption)),
      ),
    ),
  // A page has only one.
  (own, free) => (isHero(own) ? free.find(({ node }) => isHero(node)) : undefined),
];

/**
 * For each item of the source, the item of the translation that has its words. Position is never
 * used, since the source may have been reordered. What cannot be paired is reported and left out.
 */
export function pairItems(items: Item[], owns: Node[], file: Source) {
  const pairs = new Map<Item, Node>();
  const waiting = new Set(owns);
  const free = () => items.filter((item) => !pairs.has(item));
  const isNamed = (own: Node) => claimOf(own) || items.some((item) => nameOf(own, item));

  function pairBy(way: (typeof ways)[number]) {
    for (const own of waiting) {
      const item = way(own, free());
      if (!item) continue;
      pairs.set(item, own);
      waiting.delete(own);
    }
  }
  ways.forEach(pairBy);
  // A copy of the source names nothing, but its type or its link may leave no doubt.
  pairBy((own) => {
    const fitting = isNamed(own) ? [] : items.filter((item) => agrees(own, item, 'type'));
    const item = only(fitting) ?? only(fitting.filter((one) => agrees(own, one, 'href')));
    return item && !pairs.has(item) ? item : undefined;
  });

  for (const [item, own] of pairs) {
    const claim = valueAt(own, TRANSLATES);
    if (claim && textOf(claim) && !item.captions.map(fold).includes(fold(textOf(claim))))
      file.warn(
        claim.offset,
        `the source now says ${quote(captionOf(item, items))}. Check these words, and write that here.`,
      );
  }
  for (const own of waiting) {
    const likely = free().find((item) => item === items[owns.indexOf(own)]) ?? free()[0];
    const example =
      likely &&
      (likely.name
        ? `${likely.name.key}: ${textOf(likely.name.node)}`
        : `${TRANSLATES}: ${JSON.stringify(captionOf(likely, items))}`);
    if (example && !isNamed(own))
      file.error(
        own.offset,
        `this does not say which item of the source it translates. Add a line such as ${example}`,
      );
    else
      file.warn(
        own.offset,
        `the source has no such item, so this is left out. ${example ? `If it was reworded, name it anew, as in ${example}. ` : ''}If it is gone, remove this.`,
      );
  }
  return pairs;
}
