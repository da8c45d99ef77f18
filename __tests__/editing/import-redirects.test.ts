import { importBlog } from '../../src/editing/import';
import { writeRedirects } from '../../src/editing/import/redirects';
import { checked, imported, oldPost, optionsFor } from './support';

const jekyll = (config, fields = '') => ({
  '_config.yml': config,
  '_posts/2020-01-02-My_Post.md': oldPost('A', fields),
});
const hugo = (config, fields = '', file = 'My Post.md') => ({
  'hugo.toml': `baseURL = "https://old.test/"\n${config}`,
  [`content/posts/${file}`]: oldPost('A', fields),
});

test.each([
  [jekyll('title: A', 'categories: Web api'), '/web/api/2020/01/02/My_Post.html'],
  [jekyll('permalink: pretty\nbaseurl: /notes'), '/notes/2020/01/02/My_Post/'],
  [jekyll('permalink: ordinal', 'category: Life'), '/life/2020/002/My_Post.html'],
  [
    jekyll('defaults: [{ scope: { type: posts }, values: { permalink: "/p/:slug/" } }]'),
    '/p/my-post/',
  ],
  [jekyll('title: A', 'permalink: /own/\nredirect_from: /faq.html'), '/own/', '/faq.html'],
  [hugo(''), '/posts/my-post/'],
  [
    hugo('', 'slug: own\naliases: [older, /oldest/]', 'trip/index.md'),
    '/posts/own/',
    '/posts/older',
    '/oldest/',
  ],
  [hugo('[permalinks]\nposts = "/:year/:month/:slug/"'), '/2020/01/old/'],
  [hugo('', 'url: /own.html'), '/own.html'],
  [
    {
      'config/_default/hugo.toml': 'baseURL = "https://old.test/"',
      'config/_default/languages.yaml': 'en:\n  contentDir: content/en\n',
      'content/en/news/a.md': oldPost('A'),
    },
    '/news/a/',
  ],
  [{ 'package.json': '{}', 'app/(site)/news/a/page.mdx': oldPost('A') }, '/news/a'],
])('old address %# gets its redirect', (files, ...addresses) => {
  const { root, old, report, posts } = imported(files);
  const [{ path }] = Object.values(posts);
  expect(report.redirects.wanted).toEqual(addresses.map((from) => ({ from, to: path })));
  writeRedirects(report.redirects.wanted, optionsFor(root));
  expect(checked(root).redirects.filter(({ to }) => to === path)).toHaveLength(addresses.length);
  expect(importBlog(old, optionsFor(root)).redirects).toEqual({
    wanted: [],
    refused: [],
    unknown: 0,
  });
});

test('no redirect is guessed, takes an address in use, or leads to a draft', () => {
  const { report } = imported({
    'a.md': oldPost('A', 'permalink: /blog/a/\naliases: [/, /shared/]'),
    'b.md': oldPost('B', 'aliases: [/Shared/, /blog/a/, /index.php?p=1]'),
    'c.md': oldPost('C', 'permalink: /c/\ndraft: true'),
  });
  expect(report.redirects).toEqual({
    wanted: [{ from: '/shared/', to: '/blog/a/' }],
    refused: [
      expect.stringMatching(/^\/ of a.md: it is taken by content/),
      '/Shared/ of b.md: it is taken by /blog/a/',
      '/blog/a/ of b.md: it is taken by /blog/a/',
      expect.stringMatching(/^\/index.php\?p=1 of b.md: .* is not a path/),
    ],
    unknown: 1,
  });
});
