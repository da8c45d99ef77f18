import { factsOf, type Schema } from '../read/introspect';
import { itemsOf, textOf, type Node } from '../read/tree';
import { captionOf, itemOf, TRANSLATES } from './pairing';
import { groupOf, partsOf, wordsIn } from './parts';
import { isGroup } from './roles';

const asTyped = (node: Node): unknown =>
  node.type === 'list' ? node.items.map(asTyped) : textOf(node);

function itemTemplates(node: Node, schema: Schema) {
  const items = itemsOf(node).map((item) => itemOf(item, schema));
  return items.flatMap((item) => {
    const words = templateOf(item.node, schema);
    // A section's type tells its reader, and the editor's form, which fields it has.
    const type = item.values.find(({ key }) => key === factsOf(schema).variants?.key);
    const handle = item.name
      ? { [item.name.key]: textOf(item.name.node) }
      : { [TRANSLATES]: captionOf(item, items) };
    return typeof words === 'object'
      ? { ...(type && { type: textOf(type.node) }), ...handle, ...words }
      : [];
  });
}

/** The words of a source in the shape of its translation, for a translator to write over. */
export function templateOf(node: Node | undefined, schema: Schema): object | string | undefined {
  if (!node || wordsIn(node, schema).length === 0) return undefined;
  const { element } = factsOf(schema);
  if (element) return isGroup(element) ? itemTemplates(node, element) : itemsOf(node).map(asTyped);
  const group = groupOf(node, schema);
  if (!group) return textOf(node);
  const fields = partsOf(node, group).map((part) => [part.key, templateOf(part.node, part.schema)]);
  return Object.fromEntries(fields.filter(([, value]) => value)) as object;
}
