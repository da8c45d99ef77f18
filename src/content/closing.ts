import type { Content, LandingRecord } from './model';

/** The sections of a page: its own, then the closing that its kind shares. */
export function sectionsOf({ kind, sections }: LandingRecord, common?: Content['common']) {
  const closes = sections.at(-1)?.type === 'cta';
  return closes ? sections : [...sections, ...(common?.[kind]?.closing ?? [])];
}
