import { Feed } from 'feed';
import { toHtml } from 'hast-util-to-html';
import type { Ask } from '../graph/ask';
import { absolute } from '../lib/addresses';

const query = /* GraphQL */ `
  query Feed {
    website {
      url
      description
      language
      wording {
        discovery {
          feed
        }
      }
    }
    allRoute(filter: { template: { eq: "blog" } }, sort: { path: ASC }) {
      nodes {
        url
        description
      }
    }
    allPost(
      filter: { listed: { eq: true } }
      sort: [{ date: DESC }, { sortName: ASC }]
      limit: 50
    ) {
      nodes {
        title
        path
        date
        excerpt
        author
        category {
          name
        }
      }
    }
  }
`;

/** XML has no way to write most control characters, so they go. */
const writable = (text: string) =>
  text.replace(/[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');

/** The library takes `&amp;` in a text for an ampersand that is escaped already. */
const literal = (text: string) => writable(text).replaceAll('&', '&amp;');

/** Noon, so that readers in nearly every time zone see the day as typed. */
const timeOf = (day = '1970-01-01') => new Date(`${day}T12:00:00Z`);

/** The latest posts as RSS 2.0. */
export async function rssFeed(ask: Ask) {
  const { website: site, allRoute, allPost } = await ask<Queries.FeedQuery>(query);
  const [listing] = allRoute.nodes;
  const feed = new Feed({
    title: literal(site.wording.discovery.feed),
    description: literal((listing ?? site).description),
    link: listing?.url ?? absolute(site, '/'),
    feed: absolute(site, '/rss.xml'),
    language: site.language,
    updated: timeOf(allPost.nodes[0]?.date),
    generator: false,
  });

  for (const { title, path, date, excerpt, author, category } of allPost.nodes) {
    const dublinCore = { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' };
    feed.addItem({
      title,
      link: absolute(site, path),
      date: timeOf(date),
      category: [{ name: literal(category.name) }],
      // As text: the library's CDATA would let a second `]]>` end the element.
      extensions: [
        { name: 'title', objects: { _text: literal(title) } },
        // Feed readers take a description for HTML.
        {
          name: 'description',
          objects: { _text: literal(toHtml({ type: 'text', value: excerpt })) },
        },
        { name: 'dc:creator', objects: { _attributes: dublinCore, _text: literal(author) } },
      ],
    });
  }
  return feed.rss2();
}
