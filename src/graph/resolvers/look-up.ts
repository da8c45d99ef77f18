import type { GraphQLResolveInfo } from 'gatsby/graphql';
import type { PageKind } from '../../content/kinds';
import type { EntryNode } from '../nodes/entries';
import type { PlanNode, WebsiteNode } from '../nodes/site';
import { typeName } from '../types/names';

interface Search {
  type: string;
  query?: { filter?: object; sort?: { fields: string[]; order: string[] } };
}

/** The part of Gatsby's node model that we use. It notes which page read which node. */
interface NodeModel {
  getNodeById<Node>(query: { id?: string }): Node | null;
  getNodesByIds<Node>(query: { ids: string[] }): Node[];
  findOne<Node>(search: Search): Promise<Node | null>;
  findAll<Node>(search: Search): Promise<{ entries: Iterable<Node> }>;
  findRootNodeAncestor<Node>(part: object): Node | null;
}

export interface Context {
  nodeModel: NodeModel;
}

/** A field that is worked out when it is asked for. Without a `type`, the schema declares it. */
export const computed = <Source, Args = unknown>(
  type: string | undefined,
  resolve: (source: Source, context: Context, args: Args, info: GraphQLResolveInfo) => unknown,
) => ({
  ...(type && { type }),
  resolve: (source: Source, args: Args, context: Context, info: GraphQLResolveInfo) =>
    resolve(source, context, args, info),
});

export const websiteOf = async ({ nodeModel }: Context) =>
  (await nodeModel.findOne({ type: 'Website' })) as WebsiteNode;

async function sorted<Node>({ nodeModel }: Context, type: string, order: Record<string, string>) {
  const sort = { fields: Object.keys(order), order: Object.values(order) };
  return [...(await nodeModel.findAll<Node>({ type, query: { sort } })).entries];
}

/** All nodes of a type such as `Category`, in the order of their file. */
export const catalogueOf = <Node>(context: Context, type: string) =>
  sorted<Node>(context, type, { position: 'ASC' });

export const plansOf = (context: Context) => catalogueOf<PlanNode>(context, 'Plan');

/** The published entries of a kind: the newest first, then by `order`, then by file name. */
export const entriesOf = <Kind extends PageKind>(context: Context, kind: Kind) =>
  sorted<EntryNode & { kind: Kind }>(context, typeName(kind), {
    date: 'DESC',
    order: 'ASC',
    sortName: 'ASC',
  });
