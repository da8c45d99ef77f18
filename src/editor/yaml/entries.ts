import { isCollection, isMap, type CST, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Edit } from '../../content/read/rewrite';
import { lineStart } from '../../content/read/source';
import type { Plain } from './plain';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** Where a field of a group, or an item of a list, stands in the text. */
export interface Entry {
  key?: ParsedNode;
  value: ParsedNode | null;
  /** Of its key or dash. */
  start: number;
  /** Just after its colon or dash, and after the value's anchor. */
  slot: number;
  /** Of its value, before any comment. */
  end: number;
  inFlow: boolean;
}

/** An entry as it is to be: a new one, or the one at `from` with some edits. */
export interface Planned {
  key?: string;
  value: Plain;
  from?: number;
  edits: Edit[];
}

export const columnOf = (text: string, offset: number) => offset - lineStart(text, offset);

const openers = ['seq-item-ind', 'map-value-ind', 'anchor', 'tag'];
const openersIn = (tokens: CST.SourceToken[] = []) =>
  tokens.filter(({ type }) => openers.includes(type));

/** The parser's own range of a block takes in the comments and blank lines after it. */
function endOf(text: string, node: ParsedNode | null, slot: number): number {
  if (!node || node.range[0] === node.range[1]) return slot;
  if (isCollection(node) && !node.flow) return entriesOf(text, node).at(-1)?.end ?? slot;
  return node.range[0] + text.slice(node.range[0], node.range[1]).trimEnd().length;
}

export function entriesOf(text: string, collection: Collection): Entry[] {
  const inFlow = !!collection.flow;
  function entry(value: ParsedNode | null, tokens: CST.SourceToken[], key?: ParsedNode): Entry {
    const start = key?.range[0] ?? tokens[0]?.offset ?? value?.range[0] ?? 0;
    const last = tokens.at(-1);
    const slot = last ? last.offset + last.source.length : (key?.range[1] ?? start);
    return { key, value, start, slot, end: endOf(text, value, slot), inFlow };
  }
  if (isMap(collection))
    return collection.items.map(({ key, value, srcToken }) =>
      entry(value, openersIn(srcToken?.sep), key),
    );
  const tokens: CST.CollectionItem[] = collection.srcToken?.items ?? [];
  const items = tokens.filter(({ start, key, value }) => key ?? value ?? openersIn(start)[0]);
  return collection.items.map((item, index) => entry(item, openersIn(items[index]?.start)));
}
