import { formatDay } from '../../lib/format';
import type { DocumentRecord, Heading } from '../model';
import { cardOf, type Card, type Publication } from './cards';

export interface DocumentView {
  kind: DocumentRecord['kind'];
  slug: string;
  card: Card;
  /** Stands under the title, unless it would only repeat the first paragraph. */
  intro: string;
  imageAlt: string;
  updated?: Card['date'];
  sample: boolean;
  contents: Heading[];
  related: Card[];
}

export function documentView(
  site: Publication,
  record: DocumentRecord,
  related: DocumentRecord[],
): DocumentView {
  const { kind, slug, sample, updated } = record;
  return {
    kind,
    slug,
    sample,
    card: cardOf(site, record),
    intro: record.excerptGiven ? record.excerpt : '',
    imageAlt: ('imageAlt' in record && record.imageAlt) || '',
    updated: updated ? { iso: updated, text: formatDay(updated) } : undefined,
    contents: record.headings.filter(({ depth }) => depth <= 2),
    related: related.map((other) => cardOf(site, other)),
  };
}
