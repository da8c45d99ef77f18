/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlOf, publicFolder, readBuilt } from './built';

const pageAt = (path) => new DOMParser().parseFromString(htmlOf(path), 'text/html');
const page = pageAt('/pictures/');
const all = (selector, within = page) => [...within.querySelectorAll(selector)];
const bytesAt = (path) => readFileSync(join(publicFolder, path), 'latin1');

test("every picture has its size, and only the hero's loads first", () => {
  const [first, ...rest] = all('main img');
  expect([first.alt, first.getAttribute('fetchpriority'), first.getAttribute('loading')]).toEqual([
    'A teal field',
    'high',
    null,
  ]);
  expect(first.srcset).toMatch(/-480.webp 480w, .*-960.webp 960w, .*-1440.webp 1440w$/);
  expect(rest.map((one) => one.getAttribute('loading'))).toEqual(Array(11).fill('lazy'));
  expect([first, ...rest].filter(({ width, height }) => !width || !height)).toEqual([]);
});

test('every photo is offered as AVIF, at the same widths and sizes', () => {
  const photos = all('main img[srcset]');
  expect(photos.map(({ alt }) => alt)).toEqual(
    expect.arrayContaining(['A teal field', 'A diagram']),
  );
  for (const photo of photos) {
    const [source] = all('picture > source[type="image/avif"]', photo.parentElement);
    expect(source.getAttribute('srcset')).toBe(photo.srcset.replaceAll('.webp', '.avif'));
    expect(source.getAttribute('sizes')).toBe(photo.sizes);
    const bytes = bytesAt(photo.getAttribute('src').replace('.webp', '.avif'));
    expect([bytes.slice(4, 12), bytes.includes('An editor')]).toEqual(['ftypavif', false]);
  }
});

test('no picture keeps its metadata', () => {
  const source = join(__dirname, '../fixtures/site/content/pages/pictures/photo.jpg');
  expect(readFileSync(source, 'latin1')).toContain('An editor');
  for (const picture of all('main img'))
    expect(bytesAt(picture.getAttribute('src'))).not.toMatch(/An editor|home.editor/);
});

test('a photo in static/ is published whole, without its position', () => {
  const source = readFileSync(join(__dirname, '../fixtures/site/static/press/team.jpg'), 'latin1');
  const published = bytesAt('/press/team.jpg');
  expect([source, published].map((one) => one.includes('GPSLatitude'))).toEqual([true, false]);
  expect(published.slice(-1000)).toBe(source.slice(-1000));
});

test('marks become HTML on the page, and plain words in structured data', () => {
  expect(page.querySelector('main .lead').innerHTML).toBe(
    'A <strong>bold</strong> claim about <code>*.example.com</code> and &lt;script&gt;, with <a href="/about/">a link</a>.',
  );
  expect(page.head.textContent).toContain('"text":"It is plain in data."');
  expect(all('main tbody a').map(({ textContent }) => textContent)).toEqual(['Plans']);
  expect(all('[data-included]').map(({ textContent }) => textContent)).toEqual(['Yes', 'No']);
});

test("a prose section's headings rank below its own, and its anchors lead somewhere", () => {
  expect(all('#story :is(h1, h2, h3)').map(({ tagName }) => tagName)).toEqual(['H2', 'H3']);
  expect(all('#story a').map(({ hash }) => page.querySelector(hash).id)).toEqual([
    'story-details',
    'story-fn-1',
    'story-details',
    'story-fnref-1',
  ]);
});

test('the policy opens only to the player that is used', () => {
  const policy = JSON.parse(readBuilt('_rules.json')).headers['Content-Security-Policy'];
  expect(policy).toContain('; frame-src https://cal.example.com https://www.youtube-nocookie.com;');
});

test("a post's cover is its social image, as a JPEG", () => {
  const image = pageAt('/blog/where-scan-data-goes/').querySelector(
    '[property="og:image"]',
  ).content;
  expect(image).toMatch(/^https:.*\/media\/.*\.jpg$/);
  // The frame header of a JPEG: 8 bits, then 630 and 1200.
  expect(bytesAt(new URL(image).pathname)).toContain('\xff\xc0\x00\x11\x08\x02\x76\x04\xb0');
});

test('a first section that repeats the title shows its heading once', () => {
  const tariffs = pageAt('/tariffs/');
  expect(
    all('main :is(h1, h2:not(.visually-hidden), .lead)', tariffs).map((one) => one.textContent),
  ).toEqual(['Tariffs', 'Choose one.']);
  const join = pageAt('/join/');
  expect(all('main h2', join).map(({ className }) => className)).toEqual(['visually-hidden']);
});

test('a changelog has no covers, and a category leads to the others', () => {
  expect(all('main article svg', pageAt('/changelog/'))).toEqual([]);
  const links = all('main nav .chip', pageAt('/blog/category/tutorials/'));
  expect(links.length).toBeGreaterThan(1);
  expect(
    links.filter((one) => one.hasAttribute('aria-current')).map((one) => one.textContent),
  ).toEqual(['Tutorials']);
});
