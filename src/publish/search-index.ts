import type { Ask } from '../graph/ask';

export interface SearchEntry {
  path: string;
  kind: string;
  title: string;
  summary: string;
  /** Keywords, tags and headings. */
  topics: string;
  /** The running text. Empty once the index has used its allowance. */
  text: string;
}

/** In characters. They bound the download, and the time that a phone takes to index it. */
export const TEXT_LIMITS = { page: 20_000, site: 500_000 };

const query = /* GraphQL */ `
  query SearchIndex {
    allEntry(
      filter: { listed: { eq: true } }
      sort: [{ date: DESC }, { order: ASC }, { sortName: ASC }]
    ) {
      nodes {
        path
        kind
        kindLabel
        title
        summary
        text
        keywords
        ... on Post {
          tags
        }
        ... on Document {
          contents {
            text
          }
        }
        ... on Landing {
          sections {
            ... on SectionFrame {
              heading
            }
          }
        }
      }
    }
  }
`;

/** The kinds that can grow without limit come last, so that they never crowd out the others. */
const turn = ({ kind }: { kind: string }) => ['country', 'city', 'post'].indexOf(kind);

/** What the site search looks through. Every page is there; the oldest posts lack their text. */
export async function searchIndex(ask: Ask) {
  const { nodes } = (await ask<Queries.SearchIndexQuery>(query)).allEntry;
  let allowance = TEXT_LIMITS.site;
  const entries = nodes
    .toSorted((a, b) => turn(a) - turn(b))
    .map((entry): SearchEntry => {
      const { path, kindLabel: kind, title, summary, keywords } = entry;
      const text = allowance > 0 ? entry.text.slice(0, TEXT_LIMITS.page) : '';
      allowance -= text.length;
      const headings =
        'contents' in entry
          ? entry.contents.map(({ text }) => text)
          : entry.sections.map(({ heading }) => heading);
      const topics = [...keywords, ...('tags' in entry ? entry.tags : []), ...headings].join(' ');
      return { path, kind, title, summary, topics, text };
    });
  return JSON.stringify(entries);
}
