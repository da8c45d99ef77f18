import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { inkOf, strokesOf } from '../../src/graph/ink';

const folder = mkdtempSync(join(tmpdir(), 'ink-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['#000000', 'dark'],
  ['#666666', 'dark'],
  ['#cc2222', 'colour'],
  ['#999999', 'colour'],
  ['#ffffff', 'light'],
])('the ink of a logo drawn in %s is %s', async (fill, ink) => {
  const path = join(folder, `${fill.slice(1)}.svg`);
  writeFileSync(
    path,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96"><circle cx="48" cy="48" r="30" fill="${fill}"/></svg>`,
  );
  expect(await inkOf({ path, src: path })).toBe(ink);
});

// Bars stand for letters, since a machine may have no font.
const word = (fill, x = 100) =>
  `<path d="M${x} 300${'v16m9-16'.repeat(8)}" stroke="${fill}" stroke-width="2"/>`;
const box = (fill, more = '') =>
  `<rect x="80" y="60" width="800" height="400" rx="24" fill="${fill}" ${more}/>`;
const shadow = `<filter id="s"><feGaussianBlur stdDeviation="20"/></filter>${box('#000', 'filter="url(#s)"')}`;

test.each([
  ['dark words', word('#222'), 'dark'],
  ['light words', word('#fff'), 'light'],
  [
    'a dark label beside a large shape',
    `<circle cx="600" cy="260" r="240" fill="#3b82f6"/>${word('#000')}`,
    'dark',
  ],
  ['a dark silhouette', '<circle cx="480" cy="270" r="240" fill="#111"/>', 'dark'],
  ['a light silhouette', box('#fff'), 'light'],
  ['a coloured silhouette', box('#3b82f6'), undefined],
  ['coloured words', word('#3b82f6'), undefined],
  ['dark words in a box of their own', box('#fff') + word('#000'), undefined],
  ['a dark window with a shadow', shadow + box('#111') + word('#fff'), undefined],
  [
    'a dark window with narrow margins',
    '<rect x="4" y="4" width="952" height="532" rx="12"/>',
    undefined,
  ],
])('the strokes of %s', async (_, drawing, tone) => {
  const svg = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 540">${drawing}</svg>`,
  );
  expect(await strokesOf(svg)).toBe(tone);
  expect(await strokesOf(await sharp(svg).png().toBuffer())).toBe(tone);
  expect(await strokesOf(await sharp(svg).flatten().png().toBuffer())).toBeUndefined();
});
