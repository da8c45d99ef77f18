import type { Content, DocumentRecord } from '../model';

const RELATED = 3;

function topicsOf(record: DocumentRecord): string[] {
  if (record.kind === 'post')
    return [...record.tags.map((tag) => `#${tag.toLowerCase()}`), record.category];
  return record.kind === 'guide' ? [record.group] : [];
}

/**
 * For each document, a few others to read next: its neighbours in each of its topics (tags, then
 * category or group), then in its whole kind. Looking only at neighbours keeps the work linear,
 * and means that a new post changes few other pages.
 */
export function relatedDocuments({ records }: Content): Map<DocumentRecord, DocumentRecord[]> {
  const related = new Map<DocumentRecord, DocumentRecord[]>();

  for (const documents of [records.post, records.guide, records['case-study'], records.resource]) {
    const shelves = new Map<string, DocumentRecord[]>();
    const places = documents.map((record) => ({
      record,
      spots: [...new Set([...topicsOf(record), ''])].map((topic) => {
        const shelf = shelves.get(topic) ?? [];
        shelves.set(topic, shelf);
        return { shelf, index: shelf.push(record) - 1 };
      }),
    }));

    for (const { record, spots } of places) {
      const near = spots.flatMap(({ shelf, index }) =>
        [1, -1, 2, -2, 3, -3].flatMap((step) => shelf[index + step] ?? []),
      );
      related.set(record, [...new Set(near)].slice(0, RELATED));
    }
  }
  return related;
}
