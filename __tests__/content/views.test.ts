import { blogIndex, blogListing, placeListing } from '../../src/content/views/listings';
import { relatedDocuments } from '../../src/content/views/related';
import { sectionsOf } from '../../src/content/views/sections';
import { shellView } from '../../src/content/views/shell';
import { loadFixture, pageFile, postFile, shippedWith } from '../support/fixture-site';

const publish = (files) => ({ ...loadFixture(files).content, asset: () => undefined });
const many = (count, file) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => file(index + 10)));
const cities = (count) =>
  many(count, (n) => [`content/cities/c${n}.yaml`, pageFile(`City ${n}`, `name: C${n}`)]);

test('every post is on exactly one page of the listing, and in the index', () => {
  const site = publish({
    'content/pages/blog.yaml': pageFile('Blog', 'template: blog'),
    ...many(30, (n) => [`content/blog/p${n}.md`, postFile(`featured: ${n % 5 === 0}`)]),
  });
  const pages = site.routes.filter(({ template }) => template === 'blog').map(blogListing(site));
  expect(pages.map(({ featured, cards }) => [featured.length, cards.length])).toEqual([
    [2, 12],
    [0, 12],
    [0, 4],
  ]);
  const listed = pages
    .flatMap(({ featured, cards }) => [...featured, ...cards])
    .map(({ path }) => path);
  expect(listed.sort()).toEqual(
    blogIndex(site)
      .map(({ path }) => path)
      .sort(),
  );
});

test('a new city joins the footer, and past twelve the footer links to an index', () => {
  expect(shellView(publish(cities(12))).navigation.footer[0].links).toHaveLength(12);

  const site = publish(cities(50));
  expect(shellView(site).navigation.footer[0].links.slice(11)).toEqual([
    { label: 'C21', href: '/locations/c21/' },
    { label: 'See all 50', href: '/locations/' },
  ]);
  expect(
    site.routes
      .filter(({ placeKind }) => placeKind)
      .map((route) => placeListing(site, route).length),
  ).toEqual([48, 2]);
});

test('related posts share a tag first, then a category, and never include the post itself', () => {
  const site = publish({
    'content/blog/a.md': postFile('tags: Cloud\ncategory: red-team'),
    'content/blog/b.md': postFile(),
    'content/blog/c.md': postFile('category: red-team'),
    'content/blog/d.md': postFile('tags: cloud'),
  });
  const first = site.records.post.find(({ slug }) => slug === 'a');
  expect(
    relatedDocuments(site)
      .get(first)
      .map(({ slug }) => slug),
  ).toEqual(['d', 'c', 'b']);
});

test('prices and counts are computed from the content', () => {
  const counts = ['posts', 'guides'].map((count) => `{ title: T, text: T, count: ${count} }`);
  const site = publish({
    'content/plans.yaml': shippedWith('plans.yaml', { currency: 'USD', 'light.price': 1234.5 }),
    'content/blog/a.md': postFile(),
    'content/pages/home.yaml': pageFile(
      'Home',
      `sections:\n- { type: pricing, heading: H }\n- { type: cards, heading: H, items: [${counts}] }`,
    ),
  });
  const [pricing, cards] = sectionsOf(site, site.records.page[0]);
  expect(pricing.plans[0].price).toBe('$1,234.50');
  expect(cards.items.map(({ tag }) => tag)).toEqual(['1 Available', 'Coming soon']);
});

test('a section that a built-in page would not show is an error', () => {
  const { problems } = loadFixture({
    'content/pages/blog.yaml': pageFile(
      'Blog',
      'template: blog\nsections:\n- { type: cta, heading: H }',
    ),
  });
  expect(problems).toEqual([
    expect.stringMatching(/blog.yaml:5:\d+: error: .*type cta\. It takes hero, form\./),
  ]);
});
