import type { ComponentType } from 'react';
import type { SectionProps, SectionView } from '../content/views/sections';
import { Cards } from './Cards';
import { Commands } from './Commands';
import { Comparison } from './Comparison';
import { Cta } from './Cta';
import { Faq } from './Faq';
import { Form } from './Form';
import { Hero } from './Hero';
import { Library } from './Library';
import { Links } from './Links';
import { Pricing } from './Pricing';
import { Split } from './Split';
import { Stats } from './Stats';
import { Steps } from './Steps';
import { Stories } from './Stories';
import { Table } from './Table';
import { Team } from './Team';
import { Testimonials } from './Testimonials';

const components: { [Type in SectionView['type']]: ComponentType<SectionProps<Type>> } = {
  hero: Hero,
  stats: Stats,
  cards: Cards,
  split: Split,
  steps: Steps,
  table: Table,
  testimonials: Testimonials,
  stories: Stories,
  faq: Faq,
  commands: Commands,
  links: Links,
  team: Team,
  cta: Cta,
  pricing: Pricing,
  comparison: Comparison,
  form: Form,
  library: Library,
};

export function Sections({ sections }: { sections: SectionView[] }) {
  return sections.map((section, index) => {
    // The map above guarantees the match, which TypeScript cannot follow through an index.
    const Component = components[section.type] as ComponentType<SectionView>;
    return <Component key={index} {...section} />;
  });
}
