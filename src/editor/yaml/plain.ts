import { isAlias, isMap, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import { mask, unmask } from '../../content/read/yaml-masks';

/** What a file says, without how it says it. As for the reader, every single value is text. */
export type Plain = string | Plain[] | Fields;
export type Fields = Map<string, Plain>;

export const MERGE = '<<';

export const parseWithTokens = (yaml: string) =>
  parseDocument(mask(yaml), { schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true });

/** Follows aliases and merges. */
export function plainOf(node: unknown, document: Document): Plain {
  if (isAlias(node)) return plainOf(node.resolve(document), document);
  if (isSeq(node)) return node.items.map((item) => plainOf(item, document));
  if (!isMap(node)) return isScalar(node) ? unmask(String(node.value ?? '')).trim() : '';
  const own: Fields = new Map(
    node.items.map(({ key, value }) => [String(plainOf(key, document)), plainOf(value, document)]),
  );
  const merged = own.get(MERGE);
  if (!(merged instanceof Map)) return own;
  own.delete(MERGE);
  return new Map([...[...merged].filter(([key]) => !own.has(key)), ...own]);
}

export function readPlain(yaml: string) {
  const document = parseWithTokens(yaml);
  return plainOf(document.contents, document);
}

const spell = (value: Plain | undefined) =>
  JSON.stringify(value, (_, part) => (part instanceof Map ? { fields: [...part] } : part));

export const isSame = (a: Plain | undefined, b: Plain | undefined) => spell(a) === spell(b);

export const isEmpty = (value: Plain) => (value instanceof Map ? value.size : value.length) === 0;
