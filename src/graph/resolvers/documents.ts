import type { GraphQLObjectType, GraphQLResolveInfo } from 'gatsby/graphql';
import type { Root } from 'hast';
import { publicMarkdown } from '../../content/markdown/parse';
import { publishMedia, type SourceFile } from '../media';
import type { DocumentNode, EntryNode } from '../nodes/entries';
import { computed, websiteOf, type Context } from './look-up';

export const published = async (file: SourceFile, context: Context) =>
  publishMedia(file, (await websiteOf(context)).pathPrefix);

/** For any field that names a picture or a download. One that lies elsewhere is null. */
export function resolveMedia(
  source: Record<string, unknown>,
  _: unknown,
  context: Context,
  { fieldName }: GraphQLResolveInfo,
) {
  const { assets } =
    context.nodeModel.findRootNodeAncestor<EntryNode>(source) ?? (source as EntryNode);
  const asset = assets.find(({ reference }) => reference === source[fieldName]);
  return asset && published(asset, context);
}

/** gatsby-transformer-remark's tree for the body, made safe and finished. */
async function html(
  document: DocumentNode,
  context: Context,
  _: unknown,
  info: GraphQLResolveInfo,
) {
  const remark = context.nodeModel.getNodeById({ id: document.children[0] });
  const { htmlAst } = (info.schema.getType('MarkdownRemark') as GraphQLObjectType).getFields();
  const tree = (await htmlAst?.resolve?.(remark, {}, context, info)) as Root;
  const { pathPrefix, wording } = await websiteOf(context);
  const assets = document.assets.map(
    async (asset) => [asset.reference, await published(asset, context)] as const,
  );
  // Loaded on first use: a rebuild that touches no Markdown needs no highlighter.
  const { renderHtml } = await import('../markdown/render');
  return renderHtml(tree, {
    prefix: pathPrefix,
    scope: document.kind === 'doc' ? document.slug : '',
    assets: Object.fromEntries(await Promise.all(assets)),
    labels: { ...wording.reading, copy: wording.shell.copy },
  });
}

export const documentResolvers = {
  html: computed(undefined, html),
  markdown: computed(undefined, ({ internal }: DocumentNode) =>
    publicMarkdown(internal.content.slice(1)),
  ),
};

export const assetResolvers = { published: computed(undefined, published) };
