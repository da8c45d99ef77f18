import fc from 'fast-check';
import sharp from 'sharp';
import { lookOf } from '../../src/graph/brand/look';
import { brandOf } from '../../src/graph/seo/social-cards';
import { drawable } from '../../src/publish/social-cards/fonts';
import { directionOf } from '../../src/publish/social-cards/Lettering';
import { paint } from '../../src/publish/social-cards/painter';
import { hostile } from '../support/hostile';

const brand = brandOf(
  { name: 'Acme', tagline: 'Tested, not assumed', url: 'https://example.com' },
  lookOf({ original: true, fonts: { display: 'Orbitron' } }),
);
const card = (title) => paint({ title, label: 'Blog' }, brand);

/** The columns and rows where a title has ink: what is white on its card and not on a blank one. */
async function inkOf(title) {
  const red = (png) => sharp(png).extractChannel('red').raw().toBuffer();
  const blank = await red(await paint({ title: '', label: 'Blog' }, { ...brand, tagline: '' }));
  const fromRight = directionOf(await drawable(title)) === 'rtl';
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  for (const [at, value] of (await red(await card(title))).entries()) {
    // On a mirrored card, the name and the address have moved too.
    const isMoved = fromRight && (at < 119 * 1200 || at > 531 * 1200);
    if (value - blank[at] < 100 || isMoved) continue;
    columns.add(at % 1200);
    rows.add(Math.floor(at / 1200));
  }
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return { fromRight, columns, left, right, top: Math.min(...rows), bottom: Math.max(...rows) };
}

test('a card is a 1200 by 630 PNG that shows its title', async () => {
  const png = await card(hostile.title);
  expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  expect(png.equals(await card(hostile.title.replace('Zq', 'Zr')))).toBe(false);
});

test('a title starts at the left, and an Arabic one at the right', async () => {
  expect((await inkOf('Hello')).right).toBeLessThan(300);
  expect((await inkOf('دليل ISO')).left).toBeGreaterThan(760);
});

async function expectToFit(title) {
  const { left, right, top, bottom, fromRight } = await inkOf(title);
  const start = fromRight ? 240 : 60;
  expect(left).toBeGreaterThanOrEqual(start);
  expect(right).toBeLessThanOrEqual(start + 900);
  expect(top).toBeGreaterThanOrEqual(120);
  expect(bottom).toBeLessThanOrEqual(525);
}

test('any title fits', () =>
  fc.assert(fc.asyncProperty(fc.string({ unit: 'grapheme', size: 'medium' }), expectToFit), {
    seed: 9116,
    numRuns: 10,
    examples: [[hostile.title]],
  }));

test.each(['word '.repeat(2000), 'W'.repeat(52), 'W'.repeat(5000), 'الاختراق '.repeat(60)])(
  'long title %# is cut short to fit',
  expectToFit,
);

test('symbols that no font has are left out, and a script that none has gives the tagline', async () => {
  expect(await drawable('Ship 🚀 it ❤️')).toBe('Ship it');
  const covered = 'Zażółć Việt Привет Ωμέγα اختبار می‌خواهم “€…”';
  expect(await drawable(covered)).toBe(covered);
  expect((await card('渗透测试 guide')).equals(await card(brand.tagline))).toBe(true);
});

test('Arabic letters are joined, and lose their vowel marks', async () => {
  const { columns, left, right } = await inkOf('ببببب');
  expect(columns.size).toBe(right - left + 1);
  expect(await drawable('اِخْتِبَار')).toBe('اختبار');
});
