// Written by `npm run schemas`, from the schemas.
import { graphql } from 'gatsby';
import { Cards } from './Cards';
import { Commands } from './Commands';
import { Comparison } from './Comparison';
import { Cta } from './Cta';
import { Faq } from './Faq';
import { Form } from './Form';
import { Hero } from './Hero';
import { Library } from './Library';
import { Links } from './Links';
import { Logos } from './Logos';
import { Media } from './Media';
import { Pricing } from './Pricing';
import { Prose } from './Prose';
import { Split } from './Split';
import { Stats } from './Stats';
import { Steps } from './Steps';
import { Stories } from './Stories';
import { Table } from './Table';
import { Team } from './Team';
import { Testimonials } from './Testimonials';

export const components = {
  CardsSection: Cards,
  CommandsSection: Commands,
  ComparisonSection: Comparison,
  CtaSection: Cta,
  FaqSection: Faq,
  FormSection: Form,
  HeroSection: Hero,
  LibrarySection: Library,
  LinksSection: Links,
  LogosSection: Logos,
  MediaSection: Media,
  PricingSection: Pricing,
  ProseSection: Prose,
  SplitSection: Split,
  StatsSection: Stats,
  StepsSection: Steps,
  StoriesSection: Stories,
  TableSection: Table,
  TeamSection: Team,
  TestimonialsSection: Testimonials,
};

export const fragment = graphql`
  fragment AnySection on Section {
    __typename
    ...Cards
    ...Commands
    ...Comparison
    ...Cta
    ...Faq
    ...Form
    ...Hero
    ...Library
    ...Links
    ...Logos
    ...Media
    ...Pricing
    ...Prose
    ...Split
    ...Stats
    ...Steps
    ...Stories
    ...Table
    ...Team
    ...Testimonials
  }
`;
