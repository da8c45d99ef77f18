import type { SectionOf } from '../../content/schemas/sections';
import { fill } from '../../lib/fill';
import { kindCalled } from '../types/names';
import { stockOf } from './collections';
import { catalogueOf, computed, entriesOf, plansOf, websiteOf, type Context } from './look-up';

type Card = SectionOf<'cards'>['items'][number];

async function tag(card: Card, context: Context) {
  if (!card.count && !card.collection) return card.tag;
  const count = card.count
    ? (await entriesOf(context, kindCalled(card.count))).length
    : (await stockOf(card, context))?.count;
  const { available, comingSoon } = (await websiteOf(context)).wording.shell;
  return count ? fill(available, { count }) : comingSoon;
}

async function link(card: Card, context: Context) {
  if (!card.collection) return card.link;
  const stock = await stockOf(card, context);
  return stock && (card.link ?? { label: stock.title, href: stock.path });
}

async function figures({ items, shared }: SectionOf<'stats'>, context: Context) {
  const { statistics } = await websiteOf(context);
  return [...items, ...shared.flatMap((id) => statistics.filter((figure) => figure.id === id))];
}

const plans = computed('[Plan!]!', (_, context) => plansOf(context));

/** What sections show from other files. */
export const sectionResolvers = {
  HeroSection: {
    captureForm: computed('Form', ({ capture }: SectionOf<'hero'>, { nodeModel }) =>
      capture
        ? nodeModel.findOne({ type: 'Form', query: { filter: { slug: { eq: 'landing' } } } })
        : null,
    ),
  },
  StatsSection: { figures: computed('[Statistic!]!', figures) },
  CardsSectionItem: { tag: computed(undefined, tag), link: computed(undefined, link) },
  PricingSection: { plans },
  ComparisonSection: {
    plans,
    features: computed(
      '[ComparisonRow!]!',
      async (_, context) => (await websiteOf(context)).comparison,
    ),
  },
  LibrarySection: {
    documents: computed('[Document!]!', ({ of }: SectionOf<'library'>, context) =>
      entriesOf(context, kindCalled(of)),
    ),
    groups: computed('[GuideGroup!]!', ({ of }: SectionOf<'library'>, context) =>
      of === 'guides' ? catalogueOf(context, 'GuideGroup') : [],
    ),
  },
};
