import type { SectionOf } from '../../content/schemas/sections';
import { byHand } from '../../content/topics';
import type { CollectionNode } from '../nodes/site';
import { computed, entriesOf, itemOf, type Context } from './look-up';

const itemsIn = async (slug: string, context: Context) =>
  (await entriesOf(context, 'item')).filter(({ collection }) => collection === slug);

/** The collection that a card names, with its number of pages. Absent while it has none. */
export async function stockOf(
  { collection: slug }: SectionOf<'cards'>['items'][number],
  context: Context,
) {
  if (!slug) return undefined;
  const count = (await itemsIn(slug, context)).length;
  const collection = await itemOf<CollectionNode>(context, 'Collection', slug);
  return collection && count > 0 ? { ...collection, count } : undefined;
}

/** The side list of a collection that is ordered by hand. A dated one could be too long for it. */
async function sequence({ slug, order }: CollectionNode, context: Context) {
  if (order !== 'manual') return [];
  return (await itemsIn(slug, context)).sort(byHand);
}

export const collectionResolvers = { sequence: computed('[Item!]!', sequence) };
