import type { IndexedPost } from '../../publish/blog-index';

export interface Filter {
  search: string;
  /** Empty for all categories. */
  category: string;
}

export const noFilter: Filter = { search: '', category: '' };

export function matching(posts: IndexedPost[], { search, category }: Filter) {
  const wanted = search.trim().toLowerCase();
  return posts.filter(
    (post) =>
      (!category || post.category === category) &&
      [post.title, post.excerpt].some((text) => text.toLowerCase().includes(wanted)),
  );
}
