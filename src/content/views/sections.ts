import { fill } from '../../lib/fill';
import { formatPrice } from '../../lib/format';
import type { Content, LandingRecord } from '../model';
import { planIds, type PlanId } from '../schemas/plans';
import type { Section, SectionOf } from '../schemas/sections';
import { cardOf, type Publication } from './cards';

export function planView({ plans }: Content, id: PlanId) {
  const { name, price, summary, features, badge, action } = plans[id];
  return {
    id,
    name,
    price: formatPrice(price, plans.currency),
    period: plans.period,
    summary,
    features,
    badge,
    action,
  };
}

export type PlanView = ReturnType<typeof planView>;

const counted = {
  guides: 'guide',
  'case-studies': 'case-study',
  resources: 'resource',
  posts: 'post',
} as const;

function withCount({ records, wording }: Content, item: SectionOf<'cards'>['items'][number]) {
  if (!item.count) return item;
  const count = records[counted[item.count]].length;
  return {
    ...item,
    tag: count > 0 ? fill(wording.shell.available, { count }) : wording.shell.comingSoon,
  };
}

/** Adds to a section whatever it shows from other files. */
function sectionView(site: Publication, section: Section) {
  switch (section.type) {
    case 'hero':
      return { ...section, form: section.capture ? site.forms.landing : undefined };
    case 'stats': {
      const shared = section.shared.flatMap((id) =>
        site.statistics.filter((figure) => figure.id === id),
      );
      return { ...section, items: [...section.items, ...shared] };
    }
    case 'cards':
      return { ...section, items: section.items.map((item) => withCount(site, item)) };
    case 'pricing':
      return { ...section, plans: planIds.map((id) => planView(site, id)) };
    case 'comparison':
      return {
        ...section,
        plans: planIds.map((id) => planView(site, id)),
        rows: site.plans.comparison,
      };
    case 'form': {
      const plan = planIds.find((id) => id === section.plan);
      return {
        ...section,
        definition: site.forms[section.form],
        summary: plan && planView(site, plan),
      };
    }
    case 'library': {
      const cards = site.records[counted[section.of]].map((record) => ({
        ...cardOf(site, record),
        group: record.kind === 'guide' ? record.group : undefined,
      }));
      return { ...section, cards, groups: section.of === 'guides' ? site.library.groups : [] };
    }
    default:
      return section;
  }
}

export type SectionView = ReturnType<typeof sectionView>;
export type SectionProps<Type extends Section['type']> = Extract<SectionView, { type: Type }>;

/** The sections of a page: its own, then the closing that its kind shares. */
export function sectionsOf(site: Publication, record: LandingRecord): SectionView[] {
  const closes = record.kind === 'page' || record.sections.at(-1)?.type === 'cta';
  const closing = closes ? [] : site.common[record.kind].closing;
  return [...record.sections, ...closing].map((section) => sectionView(site, section));
}
