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

/** An unknown category, and `all`, both mean every category. */
export function readFilter(query: string, categories: string[]): Filter {
  const parameters = new URLSearchParams(query);
  const category = parameters.get('category') ?? '';
  return {
    search: parameters.get('q') ?? '',
    category: categories.includes(category) ? category : '',
  };
}

export function writeFilter({ search, category }: Filter) {
  const query = new URLSearchParams({
    ...(search && { q: search }),
    ...(category && { category }),
  }).toString();
  return query && `?${query}`;
}
