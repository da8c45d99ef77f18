import { splitFeatured } from '../content/listings';
import type { Ask } from '../graph/ask';
import { versionsIn, type Version } from '../graph/versions';

const query = /* GraphQL */ `
  query BlogIndex($language: String!, $languages: [String!]!) {
    website(language: { eq: $language }) {
      language
    }
    allPost(
      filter: { language: { in: $languages } }
      sort: [{ publishedAt: DESC }, { sortName: ASC }]
    ) {
      nodes {
        language
        isTranslation
        sourceFile
        path
        title
        excerpt
        readTime
        label
        icon
        author
        date
        dateText
        featured
        category {
          slug
        }
        image {
          src
          srcSet
          avifSrcSet
          width
          height
          strokes
          ink
        }
      }
    }
  }
`;

export type IndexedPost = Omit<
  Queries.BlogIndexQuery['allPost']['nodes'][number],
  'category' | keyof Version
> & {
  category: string;
};

/** Every post, for the blog's search and filters. */
export async function blogIndex(ask: Ask) {
  const { website, allPost } = await ask<Queries.BlogIndexQuery>(query);
  const posts = versionsIn(website.language, allPost.nodes).map(
    ({ language, isTranslation, sourceFile, ...post }) => post,
  );
  const { featured } = splitFeatured(posts);
  const indexed = posts.map((post): IndexedPost => ({
    ...post,
    category: post.category?.slug ?? '',
    featured: featured.includes(post),
  }));
  return JSON.stringify(indexed);
}
