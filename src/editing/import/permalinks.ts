import { posix } from 'node:path';
import { splitLink } from '../../content/read/addresses';
import { stemOf } from '../../content/read/discover';
import type { Prepared } from './entry';
import { oldPath } from './old-addresses';
import type { OldSite } from './old-site';
import { textAt, textsAt, valueAt } from './values';

const DAY = 24 * 60 * 60 * 1000;

const jekyllStyles: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title:output_ext',
  pretty: '/:categories/:year/:month/:day/:title/',
  ordinal: '/:categories/:year/:y_day/:title:output_ext',
  none: '/:categories/:title:output_ext',
};

/** Fills the `:names` of a pattern. Absent if it has one that is not known. */
function expand(pattern: string, date: string, words: Record<string, string>) {
  const [year = '', month = '', day = ''] = date.split('-');
  const yearday = String((Date.parse(date) - Date.parse(year)) / DAY + 1);
  const values = new Map(
    Object.entries({
      year,
      month,
      day,
      yearday,
      short_year: year.slice(2),
      i_month: String(+month),
      i_day: String(+day),
      y_day: yearday.padStart(3, '0'),
      ...words,
    }),
  );
  const path = pattern.replace(
    /:([a-z]+(?:_[a-z]+)?)/g,
    (whole, name: string) => values.get(name) ?? whole,
  );
  return /[:[]/.test(path) ? undefined : path;
}

function inJekyll({ post: { file, fields, name }, date }: Prepared, { config }: OldSite) {
  const defaults = [valueAt(config, 'defaults')]
    .flat()
    .filter(
      (one) => textAt(one, 'scope.type') === 'posts' || textAt(one, 'scope.path') === '_posts',
    );
  const style =
    [
      fields,
      ...defaults.map((one) => valueAt(one, 'values')),
      valueAt(config, 'collections.posts'),
      config,
    ]
      .map((values) => textAt(values, 'permalink'))
      .find(Boolean) ?? 'date';
  const listed = valueAt(fields, 'categories');
  const categories = [
    ...file.slice(0, Math.max(0, file.indexOf('_posts/'))).split('/'),
    ...textsAt(fields, 'category'),
    ...(typeof listed === 'string' ? listed.split(' ') : textsAt(fields, 'categories')),
  ];
  const dashed = (text: string, others: RegExp) => text.replace(others, '-').replace(/^-|-$/g, '');
  const plain = (text: string) => dashed(text, /[^\p{L}\p{M}\p{N}]+/gu).toLowerCase();
  const slug = textAt(fields, 'slug') || name;
  return expand(jekyllStyles[style] ?? style, date, {
    title: dashed(slug, /[^\p{L}\p{M}\p{N}._~!$&'()+,;=@]+/gu),
    slug: plain(slug),
    categories: [...new Set(categories.map((one) => one.toLowerCase()))].join('/'),
    output_ext: '.html',
    collection: 'posts',
  });
}

function inHugo({ post: { file, fields }, date, title }: Prepared, { config }: OldSite) {
  const contentFolder =
    textAt(
      config,
      `languages.${textAt(config, 'defaultContentLanguage') || 'en'}.contentDir`,
      'contentDir',
    ) || 'content';
  const { dir, base: filename } = posix.parse(
    stemOf(posix.relative(contentFolder, file)).replace(/\/index$/, ''),
  );
  // A translation's address depends on more settings than are read here.
  if (dir.startsWith('..') || /\.[a-z]{2}(-[a-z]+)?$/i.test(filename)) return undefined;
  const [section = ''] = dir.split('/');
  const slug = textAt(fields, 'slug');
  const pattern =
    textAt(config, `permalinks.page.${section}`, `permalinks.${section}`) ||
    '/:sections/:slugorfilename/';
  const tidy = (text: string) =>
    text
      .replace(/[^\p{L}\p{M}\p{N}\s./_#+~@-]/gu, '')
      .trim()
      .replace(/-?\s+-?\s*/g, '-');
  return expand(pattern, date, {
    section,
    sections: tidy(dir),
    title: tidy(title),
    slug: tidy(slug || title),
    filename: tidy(filename),
    slugorfilename: tidy(slug || filename),
  })?.toLowerCase();
}

function ownAddress(entry: Prepared, site: OldSite) {
  const { file, fields } = entry.post;
  if (site.isJekyll) return inJekyll(entry, site);
  const given =
    textAt(fields, 'permalink', 'url', 'path') || /^\/.*/.exec(textAt(fields, 'slug'))?.[0];
  if (given) return oldPath(given, site);
  if (valueAt(site.config, 'baseURL') !== undefined) return inHugo(entry, site);
  // Next, Gatsby and Astro serve these folders as they are. For any other, only their code tells.
  return /^(?:src\/)?(?:pages|app)(\/.+?)(?:\/(?:index|page))?\.\w+$/.exec(
    file.replace(/\/\(.*?\)/g, ''),
  )?.[1];
}

/** The address that a post had on the old site, if its settings tell, and those that led there. */
export function permalinksOf(entry: Prepared, site: OldSite) {
  const [base = ''] = site.bases;
  const rooted = (path: string) =>
    posix
      .join('/', path.startsWith(`${base}/`) ? '' : base, path)
      .replace(/[%?#: ]/g, encodeURIComponent);
  const own = ownAddress(entry, site);
  const aliases = textsAt(entry.post.fields, 'aliases', 'redirectFrom').flatMap((alias) => {
    const path = oldPath(alias, site);
    if (!path) return [];
    const isRelative = own && !site.isJekyll && !path.startsWith('/');
    // Without its query, /index.php?p=1 would be the address of every post.
    return rooted(isRelative ? posix.join(own, '..', path) : path) + splitLink(alias).query;
  });
  return { own: own && rooted(own), aliases };
}
