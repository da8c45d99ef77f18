import { plainInline } from './markdown/inline';
import { parseMarkdown } from './markdown/parse';
import { plainBlocks } from './markdown/tree';
import { factsOf, type Schema } from './read/introspect';
import { isAssetFormat } from './schemas/fields';
import { sectionSchema, type Section } from './schemas/sections';

function plain(value: unknown, schema?: Schema): unknown {
  if (!schema || !value) return value;
  const { format, markup, element, group } = factsOf(schema);
  if (isAssetFormat(format)) return undefined;
  if (typeof value === 'string' && markup)
    return markup === 'inline' ? plainInline(value) : plainBlocks(parseMarkdown(value)).join('\n');
  if (element && Array.isArray(value)) return value.map((item) => plain(item, element));
  if (!group) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, plain(part, group.fields[key])]),
  );
}

/** A section as search and structured data take it: its words without marks, and no file names. */
export function plainSection<Given extends Section>(section: Given) {
  const schema = factsOf(sectionSchema).variants?.byName.get(section.type);
  return plain(section, schema) as Given;
}
