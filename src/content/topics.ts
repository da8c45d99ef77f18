import { memoise } from '../lib/memoise';
import { compareText } from './diagnostics';
import type { Content, RecordOf } from './model';
import { sortNameOf } from './records';
import { slugify } from './read/slugify';
import { fold } from './read/suggest';

type Post = RecordOf<'post'>;

/** Keeps the name of a tag's folder within what every system allows. */
const LONGEST_TAG = 60;

export const categoryPath = (slug: string) => `/blog/category/${slug}/`;

const tagSlug = memoise((tag) =>
  slugify(tag.replaceAll('+', ' plus ').replace(/(?<=\w)#/g, ' sharp ')),
);

/** Absent for a tag that no address can be made of. C, C++ and C# each have their own. */
export function tagPath(tag: string) {
  const slug = tagSlug(tag);
  return slug && slug.length <= LONGEST_TAG ? `/blog/tag/${slug}/` : undefined;
}

/** By address: the posts with a tag, however it is spelled, and its spelling in the newest. */
export function postsByTag(posts: Post[]) {
  const tags = new Map<string, { name: string; posts: Set<Post> }>();
  for (const post of posts)
    for (const name of post.tags) {
      const path = tagPath(name);
      if (!path) continue;
      const tag = tags.get(path) ?? { name, posts: new Set() };
      tags.set(path, tag);
      tag.posts.add(post);
    }
  return tags;
}

/** The author's file that a byline names, if there is one. */
export const authorOf = ({ author }: Post, records: Content['records']) =>
  records.author.find(({ slug, name }) => [slug, name].map(fold).includes(fold(author)));

type Item = Pick<RecordOf<'item'>, 'order' | 'file' | 'original'>;

export const byHand = (a: Item, b: Item) =>
  a.order - b.order || compareText(sortNameOf(a), sortNameOf(b));

/** The pages of a collection, in its order. */
export function collectionItems(slug: string, order: string, records: Content['records']) {
  const items = records.item.filter(({ collection }) => collection === slug);
  return order === 'manual' ? items.sort(byHand) : items;
}

export const feedPath = ({ path }: { path: string }) => `${path}rss.xml`;
