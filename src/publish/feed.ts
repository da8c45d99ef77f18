import type { Content, RecordOf } from '../content/model';
import { absolute } from '../seo/pages';
import { escapeXml } from './xml';

const ITEMS = 50;

const element = (name: string, text: string) => `<${name}>${escapeXml(text)}</${name}>`;

/** Noon, so that readers in nearly every time zone see the day as typed. */
const timeOf = (day: string) => new Date(`${day}T12:00:00Z`).toUTCString();

function item({ site, blog }: Content, post: RecordOf<'post'>) {
  const url = absolute(site, post.path);
  const category = blog.categories.find(({ slug }) => slug === post.category);
  return [
    '<item>',
    element('title', post.title),
    element('link', url),
    element('guid', url),
    element('pubDate', timeOf(post.date)),
    element('dc:creator', post.author),
    element('category', category?.name ?? post.category),
    // Feed readers take a description for HTML.
    element('description', escapeXml(post.excerpt)),
    '</item>',
  ].join('');
}

/** The latest posts as RSS 2.0. */
export function rssFeed(content: Content) {
  const { site, records, routes, wording } = content;
  const listing = routes.find(({ template }) => template === 'blog');
  const posts = records.post.filter(({ noindex }) => !noindex).slice(0, ITEMS);
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/">',
    '<channel>',
    element('title', wording.discovery.feed),
    element('link', absolute(site, listing?.canonical ?? '/')),
    element('description', listing?.description ?? site.description),
    element('language', 'en'),
    `<atom:link href="${escapeXml(absolute(site, '/rss.xml'))}" rel="self" type="application/rss+xml"/>`,
    ...posts.map((post) => item(content, post)),
    '</channel>',
    '</rss>\n',
  ].join('\n');
}
