import type { NodeInput, NodePluginArgs } from 'gatsby';
import type { DocumentRecord, Route } from '../content/model';
import type { Publication } from '../content/views/cards';
import { documentView } from '../content/views/documents';
import { blogListing, placeListing } from '../content/views/listings';
import { trialOffer } from '../content/views/offer';
import { relatedDocuments } from '../content/views/related';
import { sectionsOf } from '../content/views/sections';
import { shellView } from '../content/views/shell';
import { trails } from '../content/views/trail';
import { heads } from '../seo/heads';
import { pathPrefixOf } from '../settings';
import type { RenderOptions } from './markdown/render';

const types = ['Shell', 'Route', 'Landing', 'Document', 'Body'] as const;
type NodeType = (typeof types)[number];

function renderOptions(site: Publication, record: DocumentRecord): RenderOptions {
  return {
    prefix: pathPrefixOf(site.site.url),
    scope: record.kind === 'doc' ? record.slug : '',
    assets: Object.fromEntries(
      Object.keys(record.assets).map((reference) => [reference, site.asset(record, reference)]),
    ),
    labels: { ...site.wording.reading, copy: site.wording.shell.copy },
  };
}

function nodesOf(
  site: Publication,
  { createNodeId, createContentDigest }: NodePluginArgs,
): NodeInput[] {
  const idOf = (type: NodeType, key: string) => createNodeId(`${type} ${key}`);
  // A digest covers all that a node holds, so Gatsby rebuilds exactly the pages that changed.
  const node = (type: NodeType, key: string, fields: object, internal = {}): NodeInput => ({
    ...fields,
    id: idOf(type, key),
    internal: { type, contentDigest: createContentDigest([fields, internal]), ...internal },
  });

  const { page, country, city, industry, ...documents } = site.records;
  const related = relatedDocuments(site);
  const [headOf, trailOf, listingOf] = [heads(site), trails(site), blogListing(site)];

  function contentsOf(route: Route) {
    const landing = idOf('Landing', route.file);
    switch (route.template) {
      case 'article':
        return { document: idOf('Document', route.file) };
      case 'blog':
        return { landing, listing: listingOf(route) };
      case 'documentation':
        return { landing, tabs: documents.doc.map(({ file }) => idOf('Document', file)) };
      case 'places':
        return { places: placeListing(site, route) };
      case 'subscription':
        return { landing, offer: trialOffer(site) };
      case 'redirect':
        return {};
      default:
        return { landing };
    }
  }

  return [
    node('Shell', '', shellView(site)),
    ...[...page, ...country, ...city, ...industry].map((record) =>
      node('Landing', record.file, { kind: record.kind, sections: sectionsOf(site, record) }),
    ),
    ...Object.values(documents)
      .flat()
      .flatMap((record) => [
        // The leading line break stops the transformer from taking a rule (---) for front matter.
        node(
          'Body',
          record.file,
          { options: renderOptions(site, record) },
          { mediaType: 'text/markdown', content: `\n${record.body}` },
        ),
        node('Document', record.file, {
          ...documentView(site, record, related.get(record) ?? []),
          body: idOf('Body', record.file),
        }),
      ]),
    ...site.routes.map((route) =>
      node('Route', route.path, {
        ...route,
        head: headOf(route),
        trail: trailOf(route),
        ...contentsOf(route),
      }),
    ),
  ];
}

/** Makes Gatsby's nodes match the content: creates, updates and deletes. */
export function syncNodes(site: Publication, gatsby: NodePluginArgs) {
  const nodes = nodesOf(site, gatsby);
  const wanted = new Set(nodes.map(({ id }) => id));
  for (const node of nodes) void gatsby.actions.createNode(node);
  for (const node of types.flatMap((type) => gatsby.getNodesByType(type))) {
    if (!wanted.has(node.id)) gatsby.actions.deleteNode(node);
  }
}
