import type { Ask } from '../graph/ask';

const query = /* GraphQL */ `
  query Directories($language: String!) {
    allRoute(
      filter: { template: { eq: "directory" }, language: { eq: $language } }
      sort: { pagination: { page: ASC } }
    ) {
      nodes {
        directory {
          index
        }
        cards {
          path
          title
          text
          icon
          logo {
            src
            srcSet
            avifSrcSet
            width
            height
            strokes
            ink
          }
          tags {
            filter
            value
            label
          }
          event {
            start
            text
            month
            day
            place
            isPast
          }
        }
      }
    }
  }
`;

/** By address, every card of each directory in one language, for its search and filters. */
export async function directoryIndexes(ask: Ask) {
  const { allRoute } = await ask<Queries.DirectoriesQuery>(query);
  const indexes = new Map<string, Queries.DirectoryCardFragment[]>();
  for (const { directory, cards } of allRoute.nodes)
    if (directory)
      indexes.set(directory.index, [...(indexes.get(directory.index) ?? []), ...cards]);
  return [...indexes].map(([path, cards]) => [path, JSON.stringify(cards)] as const);
}
