import { splitFeatured } from '../content/listings';
import type { Ask } from '../graph/ask';

const query = /* GraphQL */ `
  query BlogIndex {
    allPost(sort: [{ date: DESC }, { sortName: ASC }]) {
      nodes {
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
          width
          height
        }
      }
    }
  }
`;

export type IndexedPost = Omit<Queries.BlogIndexQuery['allPost']['nodes'][number], 'category'> & {
  category: string;
};

/** Every post, for the blog's search and filters. Browsers fetch it only when those are used. */
export async function blogIndex(ask: Ask) {
  const posts = (await ask<Queries.BlogIndexQuery>(query)).allPost.nodes;
  const { featured } = splitFeatured(posts);
  const indexed = posts.map((post): IndexedPost => ({
    ...post,
    category: post.category.slug,
    featured: featured.includes(post),
  }));
  return JSON.stringify(indexed);
}
