import { execute, parse, type GraphQLResolveInfo } from 'gatsby/graphql';
import type { Root } from 'hast';
import { publicMarkdown } from '../../content/markdown/parse';
import { inkOf } from '../ink';
import type { RenderOptions } from '../markdown/options';
import { publishMedia, type Media, type SourceFile } from '../media';
import type { DocumentNode, EntryNode } from '../nodes/entries';
import { computed, ownerOf, websiteOf, type Context } from './look-up';

export const published = (file: SourceFile, context: Context) =>
  publishMedia(file, websiteOf(context).pathPrefix);

export const assetOf = ({ assets }: EntryNode, name: unknown) =>
  assets.find(({ reference }) => reference === name);

/** For any field that names a picture or a download. One that lies elsewhere is null. */
export async function resolveMedia(
  source: Record<string, unknown>,
  _: unknown,
  context: Context,
  { fieldName }: GraphQLResolveInfo,
) {
  const asset = assetOf(ownerOf(source, context), source[fieldName]);
  return asset && { ...(await published(asset, context)), path: asset.path, file: asset.file };
}

export async function renderOptions(
  entry: Partial<Pick<EntryNode, 'assets' | 'links'>>,
  context: Context,
  scope = '',
): Promise<RenderOptions> {
  const { pathPrefix, wording, language, languages, links } = websiteOf(context);
  const assets = (entry.assets ?? []).map(
    async (asset) => [asset.reference, await published(asset, context)] as const,
  );
  return {
    prefix: pathPrefix,
    scope,
    site: { language, languages },
    links: { ...links, ...entry.links },
    assets: Object.fromEntries(await Promise.all(assets)),
    labels: { ...wording.reading, copy: wording.shell.copy },
  };
}

/** All Markdown becomes HTML here: a document's text, a `prose` section and a field's few marks. */
export async function render(tree: Root, ...given: Parameters<typeof renderOptions>) {
  // Loaded on first use: a rebuild that touches no Markdown needs no highlighter.
  const { renderHtml } = await import('../markdown/render');
  return renderHtml(tree, await renderOptions(...given));
}

const treeQuery = parse('query ($id: String) { markdownRemark(id: { eq: $id }) { htmlAst } }');

/** gatsby-transformer-remark's tree for a node that holds Markdown. */
export async function treeOf(
  node: { children: string[] } | null,
  contextValue: Context,
  { schema }: GraphQLResolveInfo,
) {
  const variableValues = { id: node?.children[0] ?? '' };
  const { data, errors } = await execute({
    schema,
    document: treeQuery,
    variableValues,
    contextValue,
  });
  if (errors) throw errors[0];
  return (data as { markdownRemark: { htmlAst: Root } }).markdownRemark.htmlAst;
}

async function html(
  document: DocumentNode,
  context: Context,
  _: unknown,
  info: GraphQLResolveInfo,
) {
  const scope = document.kind === 'doc' ? document.slug : '';
  return render(await treeOf(document, context, info), document, context, scope);
}

export const documentResolvers = {
  html: computed(undefined, html),
  markdown: computed(undefined, ({ internal }: DocumentNode) =>
    publicMarkdown(internal.content.slice(1)),
  ),
};

export const mediaResolvers = {
  isDark: computed('Boolean', async (media: Media) => (await inkOf(media)) === 'dark'),
  ink: computed('String', async (media: Media) => inkOf(media)),
};

export const assetResolvers = { published: computed(undefined, published) };
