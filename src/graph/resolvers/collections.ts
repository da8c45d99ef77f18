import type { SectionOf } from '../../content/schemas/sections';
import type { CollectionNode } from '../nodes/site';
import { computed, type Context } from './look-up';

const inCollection = (slug: string) => ({ collection: { slug: { eq: slug } } });

/** The collection that a card names, with its number of pages. Absent while it has none. */
export async function stockOf(
  { collection: slug }: SectionOf<'cards'>['items'][number],
  { nodeModel }: Context,
) {
  if (!slug) return undefined;
  const { entries } = await nodeModel.findAll({
    type: 'Item',
    query: { filter: inCollection(slug) },
  });
  const count = [...entries].length;
  const collection = await nodeModel.findOne<CollectionNode>({
    type: 'Collection',
    query: { filter: { slug: { eq: slug } } },
  });
  return collection && count > 0 ? { ...collection, count } : undefined;
}

/** The side list of a collection that is ordered by hand. A dated one could be too long for it. */
async function sequence({ slug, order }: CollectionNode, { nodeModel }: Context) {
  if (order !== 'manual') return [];
  const sort = { fields: ['order', 'sortName'], order: ['ASC', 'ASC'] };
  const { entries } = await nodeModel.findAll({
    type: 'Item',
    query: { filter: inCollection(slug), sort },
  });
  return [...entries];
}

export const collectionResolvers = { sequence: computed('[Item!]!', sequence) };
