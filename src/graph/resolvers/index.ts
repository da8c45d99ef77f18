import type { CreateResolversArgs } from 'gatsby';
import type { PlaceKind } from '../../content/kinds';
import { placeKinds } from '../../content/kinds/landings';
import { PLACES_IN_FOOTER } from '../../content/listings';
import { fill } from '../../lib/fill';
import type { WebsiteNode } from '../nodes/site';
import { isDocument, kindCalled, kindTypes } from '../types/names';
import { collectionResolvers } from './collections';
import { assetResolvers, documentResolvers } from './documents';
import { formResolvers } from './forms';
import { computed, entriesOf, plansOf, websiteOf, type Context } from './look-up';
import { passages } from './passages';
import { routeResolvers } from './routes';
import { sectionResolvers } from './sections';

/** A column's own links, then the pages of the kind that it names. */
async function footerLinks(
  { links, pages }: WebsiteNode['navigation']['footer'][number],
  context: Context,
) {
  if (!pages) return links;
  const kind = kindCalled(pages) as PlaceKind;
  const places = (await entriesOf(context, kind)).map(({ name, path }) => ({
    label: name,
    href: path,
  }));
  if (places.length <= PLACES_IN_FOOTER) return [...links, ...places];
  const label = fill((await websiteOf(context)).wording.shell.seeAll, { count: places.length });
  return [...links, ...places.slice(0, PLACES_IN_FOOTER), { label, href: placeKinds[kind].index }];
}

/** In the order of the ids. */
const byIds = (type: string) => ({
  args: { ids: '[String!]!' },
  ...computed(`[${type}!]!`, (_, { nodeModel }, args: { ids: string[] }) =>
    nodeModel.getNodesByIds(args),
  ),
});

export function createResolvers({ createResolvers }: CreateResolversArgs) {
  const entries = kindTypes.map(
    ({ kind, type }) => [type, { passages, ...(isDocument(kind) && documentResolvers) }] as const,
  );
  createResolvers({
    ...Object.fromEntries(entries),
    ...sectionResolvers,
    Asset: assetResolvers,
    Form: formResolvers,
    Collection: collectionResolvers,
    Route: routeResolvers,
    NavigationFooter: { links: computed(undefined, footerLinks) },
    Website: { plans: computed('[Plan!]!', (_, context) => plansOf(context)) },
    Query: { documentsById: byIds('Document'), placesById: byIds('Place') },
  });
}
