import { pagesOf } from '../../src/graph/pages';
import { relatedReading } from '../../src/graph/pages/related';
import { loadFixture, pageFile, postFile } from '../support/fixture-site';
import { entryOf } from '../support/nodes';

const many = (count, file) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => file(index + 10)));

/** What gatsby-node is told of each kind, with files for ids. */
function entriesOf(files) {
  const { content } = loadFixture(files);
  const entry = (record) => ({
    ...entryOf(content, record),
    id: record.file,
    routes: content.routes.filter(({ file }) => file === record.file),
  });
  const kinds = Object.entries(content.records).map(([kind, all]) => [kind, all.map(entry)]);
  return [Object.fromEntries(kinds), content.routes.filter(({ placeKind }) => placeKind)];
}

const contextsOf = (files, path) =>
  pagesOf(...entriesOf(files))
    .filter((page) => path.test(page.path))
    .map(({ context }) => context);

test('every post is on exactly one page of the listing', () => {
  const posts = many(30, (n) => [`content/blog/p${n}.md`, postFile(`featured: ${n % 5 === 0}`)]);
  const blog = { 'content/pages/blog.yaml': pageFile('Blog', 'template: blog') };
  const pages = contextsOf({ ...blog, ...posts }, /^\/blog\/(page\/.*)?$/);
  expect(pages.map(({ featured, listed }) => [featured.length, listed.length])).toEqual([
    [2, 12],
    [0, 12],
    [0, 4],
  ]);
  expect(pages.flatMap(({ featured, listed }) => [...featured, ...listed]).sort()).toEqual(
    Object.keys(posts),
  );
});

test('many cities get an index of several pages', () => {
  const cities = many(50, (n) => [
    `content/cities/c${n}.yaml`,
    pageFile(`City ${n}`, `name: C${n}`),
  ]);
  const pages = contextsOf(cities, /^\/locations\/(page\/.*)?$/);
  expect(pages.map(({ listed }) => listed.length)).toEqual([48, 2]);
});

test('related posts share a tag first, then a category, and never include the post itself', () => {
  const [{ post }] = entriesOf({
    'content/blog/a.md': postFile('tags: Cloud\ncategory: red-team'),
    'content/blog/b.md': postFile(),
    'content/blog/c.md': postFile('category: red-team'),
    'content/blog/d.md': postFile('tags: cloud'),
  });
  expect(relatedReading(post).get('content/blog/a.md')).toEqual(
    ['d', 'c', 'b'].map((name) => `content/blog/${name}.md`),
  );
});
