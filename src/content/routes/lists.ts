import { fill } from '../../lib/fill';
import { pagePath } from '../../lib/page-path';
import { POSTS_PER_PAGE, THIN_BELOW } from '../listings';
import type { Route } from '../model';
import { categoryPath, feedPath, itemsOf, postsByTag } from '../topics';
import type { RouteSources } from './sources';

export function paginate(first: Route, items: number, perPage: number, pageOf = ''): Route[] {
  const pages = Math.max(1, Math.ceil(items / perPage));
  return Array.from({ length: pages }, (_, index) => {
    const page = index + 1;
    const path = pagePath(first.path, page);
    const title = page > 1 ? `${first.title} – ${fill(pageOf, { page, pages })}` : first.title;
    return {
      ...first,
      path,
      canonical: path,
      title,
      pagination: { page, pages, base: first.path },
    };
  });
}

/** The pages of a list of documents, each with its share. */
export const listOf = (first: Route, documents: { file: string }[], shell: RouteSources['shell']) =>
  paginate(first, documents.length, POSTS_PER_PAGE, shell?.pageOf).map((route, index) => ({
    ...route,
    listed: documents
      .slice(index * POSTS_PER_PAGE, (index + 1) * POSTS_PER_PAGE)
      .map(({ file }) => file),
  }));

const listing = (route: Omit<Route, 'canonical' | 'template'>): Route => ({
  ...route,
  canonical: route.path,
  template: 'listing',
});

export const collectionRoutes = ({ collections = {}, records, files, shell }: RouteSources) =>
  Object.entries(collections).flatMap(([slug, { path, title, description = title, order }]) => {
    const items = itemsOf(slug, order, records);
    const [file, feed, indexable] = [files.collections, feedPath({ path }), items.length > 0];
    return listOf(listing({ path, file, title, description, indexable, feed }), items, shell);
  });

/** For each category and each tag that has a post, its pages. */
export function topicRoutes({ blog, records, files, shell, reading }: RouteSources) {
  const categories = (blog?.categories ?? []).map(({ slug, name, description }) => ({
    path: categoryPath(slug),
    title: name,
    description: description ?? fill(reading?.inCategory ?? '', { name }),
    posts: records.post.filter(({ category }) => category === slug),
  }));
  const tags = [...postsByTag(records.post)].map(([path, { name, posts }]) => {
    const title = fill(reading?.tagged ?? '', { name });
    return { path, title, description: title, posts: [...posts] };
  });
  return [...categories, ...tags]
    .filter(({ posts }) => posts.length > 0)
    .map(({ posts, ...topic }) =>
      listOf(
        listing({ ...topic, file: files.blog, indexable: posts.length >= THIN_BELOW }),
        posts,
        shell,
      ),
    );
}
