import { z } from 'zod';
import { hinted } from '../hints';
import * as computed from './computed';
import * as editorial from './editorial';

const sections = { ...editorial, ...computed };
type SectionSchema = (typeof sections)[keyof typeof sections];

/** Every section that those two files export. */
export const sectionSchema = hinted(
  { type: 'Section' },
  z.discriminatedUnion('type', Object.values(sections) as [SectionSchema, ...SectionSchema[]]),
);

export type Section = z.output<typeof sectionSchema>;
export type SectionOf<Type extends Section['type']> = Extract<Section, { type: Type }>;
