import { z } from 'zod';
import * as computed from './computed';
import * as editorial from './editorial';

export const sectionSchema = z.discriminatedUnion('type', [
  editorial.hero,
  editorial.stats,
  editorial.cards,
  editorial.split,
  editorial.steps,
  editorial.table,
  editorial.testimonials,
  editorial.stories,
  editorial.faq,
  editorial.commands,
  editorial.links,
  editorial.team,
  editorial.cta,
  computed.pricing,
  computed.comparison,
  computed.form,
  computed.library,
]);

export type Section = z.output<typeof sectionSchema>;
export type SectionOf<Type extends Section['type']> = Extract<Section, { type: Type }>;
