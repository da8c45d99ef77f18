const RELATED = 3;

/**
 * For each document of one kind, the ids of a few others to read next: its neighbours in each of
 * its topics, then in the whole kind. Looking only at neighbours keeps the work linear, and means
 * that a new post changes few other pages.
 */
export function relatedReading(
  documents: readonly { id: string; topics: readonly string[] | null }[],
) {
  const shelves = new Map<string, string[]>();
  const places = documents.map(({ id, topics }) => ({
    id,
    spots: [...new Set(topics && [...topics, ''])].map((topic) => {
      const shelf = shelves.get(topic) ?? [];
      shelves.set(topic, shelf);
      return { shelf, index: shelf.push(id) - 1 };
    }),
  }));

  return new Map(
    places.map(({ id, spots }) => {
      const near = spots.flatMap(({ shelf, index }) =>
        [1, -1, 2, -2, 3, -3].flatMap((step) => shelf[index + step] ?? []),
      );
      return [id, [...new Set(near)].slice(0, RELATED)];
    }),
  );
}
