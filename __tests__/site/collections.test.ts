/** @jest-environment jsdom */
import { htmlOf, readBuilt } from './built';

const pageAt = (path) => new DOMParser().parseFromString(htmlOf(path), 'text/html');
const hrefs = (path, selector) =>
  [...pageAt(path).querySelectorAll(selector)].map((a) => a.getAttribute('href'));
const thingAt = (path, type) =>
  [...pageAt(path).querySelectorAll('[type="application/ld+json"]')]
    .map(({ textContent }) => JSON.parse(textContent))
    .find((thing) => thing['@type'] === type);

test('a dated collection lists its pages and feeds them, the newest first', () => {
  const paths = ['/changelog/exports/', '/changelog/first/'];
  expect(hrefs('/changelog/', 'main article a')).toEqual(paths);
  expect(hrefs('/changelog/', 'link[type*=rss]')).toContain('/changelog/rss.xml');
  expect(readBuilt('changelog/rss.xml').match(/\/changelog\/\w+\/(?=<\/link)/g)).toEqual(paths);
  expect(readBuilt('rss.xml')).not.toContain('/changelog/');
});

test('a collection that is ordered by hand has a side list, and links to each neighbour', () => {
  const paths = ['/learn/ask/', '/learn/test/', '/learn/report/'];
  expect(hrefs('/learn/', 'main article a')).toEqual(paths);
  expect(hrefs('/learn/test/', 'nav[aria-label=Course] a')).toEqual(paths);
  expect(hrefs('/learn/test/', 'a[rel=prev], a[rel=next]')).toEqual([paths[0], paths[2]]);
  expect(hrefs('/learn/ask/', 'a[rel=prev]')).toEqual([]);
});

test('a card leads to its collection only once that has a page', () => {
  expect(hrefs('/shelves/', 'main li a')).toEqual(['/changelog/']);
  expect(pageAt('/shelves/').querySelector('main').textContent).toMatch(/2 Available.*Coming soon/);
});

test('a post leads to its author and its topics, and they lead back', () => {
  const pages = ['/authors/research/', '/blog/tag/c-plus-plus/'];
  expect(hrefs('/blog/signed/', 'main a')).toEqual(expect.arrayContaining(pages));
  for (const path of pages) expect(hrefs(path, 'main article a')).toEqual(['/blog/signed/']);
});

test('search engines are told who an author is', () => {
  const { mainEntity } = thingAt('/authors/research/', 'ProfilePage');
  expect(mainEntity).toMatchObject({
    name: 'Research desk',
    image: expect.stringMatching(/^https:.*\/media\//),
    sameAs: ['https://code.example/research'],
  });
  expect(thingAt('/blog/signed/', 'Article').author.url).toBe(mainEntity.url);
});
