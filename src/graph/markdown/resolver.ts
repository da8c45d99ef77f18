import type { CreateResolversArgs, Node } from 'gatsby';
import type { GraphQLObjectType, GraphQLResolveInfo } from 'gatsby/graphql';
import type { Root } from 'hast';
import type { RenderOptions } from './render';

interface Context {
  nodeModel: { getNodeById(query: { id?: string }): Node | null };
}

/** Gives `Body.html`: gatsby-transformer-remark's tree for the body, made safe and finished. */
export function createResolvers({ createResolvers }: CreateResolversArgs) {
  createResolvers({
    Body: {
      html: {
        async resolve(
          body: Node & { options: RenderOptions },
          _: unknown,
          context: Context,
          info: GraphQLResolveInfo,
        ) {
          const remark = context.nodeModel.getNodeById({ id: body.children[0] });
          const field = (info.schema.getType('MarkdownRemark') as GraphQLObjectType).getFields()
            .htmlAst;
          const tree = (await field?.resolve?.(remark, {}, context, info)) as Root;
          // Loaded on first use: a rebuild that touches no Markdown needs no highlighter.
          const { renderHtml } = await import('./render');
          return renderHtml(tree, body.options);
        },
      },
    },
  });
}
