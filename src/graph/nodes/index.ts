import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { NodeInput, NodePluginArgs } from 'gatsby';
import { sourceLanguage as language } from '../../content/language';
import type { Content, PageRecord } from '../../content/model';
import { kindTypes, typeName } from '../types/names';
import { entryFields, type DigestOf } from './entries';
import { formNodes } from './forms';
import { catalogues, routeFields, websiteFields } from './site';

/**
 * A published file's folder is named by its name and its bytes, so that it can be cached for ever.
 * The file is read here, since Gatsby may not have stored its File node yet.
 */
function digests({ createContentDigest }: NodePluginArgs): DigestOf {
  const known = new Map<string, string>();
  return (path) => {
    const bytes = known.get(path) ?? createHash('md5').update(readFileSync(path)).digest('hex');
    known.set(path, bytes);
    return createContentDigest([basename(path), bytes]).slice(0, 16);
  };
}

function nodesOf(content: Content, gatsby: NodePluginArgs): NodeInput[] {
  const idOf = (type: string, key: string) => gatsby.createNodeId(`${type} ${key}`);
  // A digest covers all that a node holds, so Gatsby rebuilds exactly the pages that changed.
  function node(type: string, key: string, fields: object, internal = {}): NodeInput {
    const contentDigest = gatsby.createContentDigest(JSON.stringify([fields, internal]));
    return { ...fields, id: idOf(type, key), internal: { type, contentDigest, ...internal } };
  }

  const digestOf = digests(gatsby);
  const all: PageRecord[] = Object.values(content.records).flat();
  const records = new Map(all.map((record) => [record.file, record]));
  const entryId = (file: string) => {
    const record = records.get(file);
    return record && idOf(typeName(record.kind), file);
  };
  const routes = new Map(content.routes.map((route) => [route.path, route]));
  const routeIds = new Map(all.map(({ file }) => [file, [] as string[]]));
  for (const { file, path } of content.routes) routeIds.get(file)?.push(idOf('Route', path));

  return [
    node('Website', '', websiteFields(content)),
    ...Object.entries({ ...catalogues(content), Form: formNodes(content, digestOf) }).flatMap(
      ([type, items]) =>
        items.map((item, position) => node(type, item.slug, { ...item, position, language })),
    ),
    ...all.map((record) => {
      const routes = routeIds.get(record.file);
      const fields = { ...entryFields(record, content, digestOf), body: undefined, routes };
      // The leading line break stops the transformer from taking a rule (---) for front matter.
      const markdown =
        'body' in record ? { mediaType: 'text/markdown', content: `\n${record.body}` } : {};
      return node(typeName(record.kind), record.file, fields, markdown);
    }),
    ...content.routes.map((route) => {
      const record = records.get(route.file);
      return node('Route', route.path, {
        ...routeFields(content, route, routes.get(route.canonical), record),
        entry: entryId(route.file),
        listed: route.listed?.map(entryId),
      });
    }),
  ];
}

/** Makes Gatsby's nodes match the content: creates, updates and deletes. */
export async function syncNodes(content: Content, gatsby: NodePluginArgs) {
  const nodes = nodesOf(content, gatsby);
  const wanted = new Set(nodes.map(({ id }) => id));
  const types = [
    'Route',
    'Form',
    ...Object.keys(catalogues(content)),
    ...kindTypes.map(({ type }) => type),
  ];
  for (const node of types.flatMap((type) => gatsby.getNodesByType(type)))
    if (!wanted.has(node.id)) gatsby.actions.deleteNode(node);
  await Promise.all(nodes.map((node) => gatsby.actions.createNode(node)));
}
