import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { publishMedia, publishPreview } from '../../src/graph/media';
import { fixtureSite } from '../support/fixture-site';
import { publishPost } from '../support/markdown';

const project = process.cwd();
afterEach(() => process.chdir(project));

const plain = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } }).png();

async function publish(name, data) {
  process.chdir(fixtureSite({ [name]: data }));
  const picture = await publishMedia({ path: name, digest: name.replace('.', '') }, '');
  return { ...picture, data: readFileSync(join('public', decodeURI(picture.src))) };
}

test('an animation keeps every frame', async () => {
  const frames = await Promise.all(['red', 'blue'].map((one) => plain(40, 20, one).toBuffer()));
  const animation = sharp(frames, { join: { animated: true } }).webp();
  const { data, width, height } = await publish('a.webp', await animation.toBuffer());
  expect([(await sharp(data).metadata()).pages, width, height]).toEqual([2, 40, 20]);
});

test('a picture too tall for WebP is resized all the same', async () => {
  const { data, srcSet } = await publish('tall.png', await plain(1200, 20_000).toBuffer());
  expect(await sharp(data).metadata()).toMatchObject({ width: 1200, height: 20_000 });
  expect(srcSet).toContain('tall-480.png 480w');
});

test.each([
  ['報告書.pdf', '報告書.pdf'],
  ['a list (2).pdf', 'a-list-2-.pdf'],
  ['★.pdf', 'file.pdf'],
])('%s is saved as %s', async (name, saved) => {
  const { src } = await publish(name, '%PDF');
  expect(decodeURI(src).split('/').at(-1)).toBe(saved);
});

test('captions are published as UTF-8, however they were saved', async () => {
  const { data } = await publish(
    'a.vtt',
    Buffer.from('\ufeff\r\nWEBVTT\r\n\r\nNOTE Grüße', 'utf16le'),
  );
  expect(String(data)).toBe('WEBVTT\n\nNOTE Grüße');
});

test('a picture that Google Docs embeds is shown, at no more than the widest size', async () => {
  const base64 = (await plain(2880, 100).toBuffer()).toString('base64');
  const { html, problems } = await publishPost(
    `![A chart][image1]\n\n[image1]: <data:image/png;base64,${base64}>`,
  );
  expect(html).toMatch(/alt="A chart" src="data:image\/webp;[^"]+" width="1440" height="50"/);
  expect(problems).toEqual([]);
});

test('an embedded drawing of dark lines is marked for a ground', async () => {
  const lines = await sharp(join(__dirname, '../fixtures/site/content/pages/pictures/diagram.svg'))
    .png()
    .toBuffer();
  const { html } = await publishPost(`![Boxes](data:image/png;base64,${lines.toString('base64')})`);
  expect(html).toContain('data-strokes="dark"');
});

test('the preview of a transparent cover is whole, on a ground that shows its lines', async () => {
  // Its two uprights stand at the very ends, where a crop would lose them.
  const lines = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1080 200"><path d="M20 0v200M1060 0v200" stroke="#111" stroke-width="8"/></svg>`;
  process.chdir(fixtureSite({ 'a.svg': lines }));
  const size = { width: 1200, height: 630 };
  const path = await publishPreview({ path: 'a.svg', digest: 'lines' }, size, '#000000');
  const grey = await sharp(join('public', path)).greyscale().raw().toBuffer();
  expect(grey).toHaveLength(1200 * 630);
  expect([10, 80, 600, 1120].map((x) => grey[315 * 1200 + x] > 128)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
