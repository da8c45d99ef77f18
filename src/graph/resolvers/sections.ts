import type { SectionOf } from '../../content/schemas/sections';
import { fill } from '../../lib/fill';
import { kindCalled } from '../types/names';
import { catalogueOf, computed, entriesOf, plansOf, websiteOf, type Context } from './look-up';

async function tag({ tag, count: kind }: SectionOf<'cards'>['items'][number], context: Context) {
  if (!kind) return tag;
  const count = (await entriesOf(context, kindCalled(kind))).length;
  const { available, comingSoon } = (await websiteOf(context)).wording.shell;
  return count > 0 ? fill(available, { count }) : comingSoon;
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
  CardsSectionItem: { tag: computed(undefined, tag) },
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
