import sharp from 'sharp';
import { brandOf } from '../../src/graph/seo/social-cards';
import { visualOrder } from '../../src/publish/cards/direction';
import { drawable, setLine } from '../../src/publish/cards/line';
import { createPainter } from '../../src/publish/cards/painter';
import { fitTitle } from '../../src/publish/cards/title';
import { forAnyTitle, siteWith } from '../support/discovery';
import { hostile } from '../support/hostile';

const brand = brandOf(siteWith().site);
let paint;
beforeAll(() => {
  const painter = createPainter(brand);
  paint = (title) => painter({ title, label: 'Blog' });
});

test('a card is a 1200 by 630 PNG that shows its title', async () => {
  const brightest = async (title) => {
    const { data, info } = await sharp(paint(title)).raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height]).toEqual([1200, 630]);
    const row = data.subarray(330 * 1200 * info.channels, (330 * 1200 + 700) * info.channels);
    return Math.max(...row) > 200;
  };
  expect(await brightest('Hello')).toBe(true);
  // An Arabic title stands at the right.
  expect(await brightest('دليل')).toBe(false);
  expect(paint(hostile.title).equals(paint(hostile.title.replace('Zq', 'Zr')))).toBe(false);
});

function expectToFit(title) {
  const lines = fitTitle(drawable(title) || brand.tagline, 860);
  expect(Math.max(...lines.map(({ width }) => width))).toBeLessThanOrEqual(860);
  expect(lines.length * lines[0].size).toBeLessThanOrEqual(240);
}

test('any title fits', () => forAnyTitle(expectToFit, 30));

test.each([['word '.repeat(2000)], ['W'.repeat(5000)], ['الاختراق '.repeat(60)]])(
  'very long title %# is cut short to fit',
  expectToFit,
);

test('longer titles are set smaller', () => {
  const sizes = [3, 14, 30].map((words) => fitTitle('scope '.repeat(words).trim(), 860)[0].size);
  expect(sizes).toEqual([76, 60, 46]);
});

test('symbols that no font has are left out, and a script that none has gives the tagline', () => {
  expect(drawable('Ship 🚀 it ❤️')).toBe('Ship it');
  const covered = 'Zażółć Việt Привет Ωμέγα اختِبار می‌خواهم “€…”';
  expect(drawable(covered)).toBe(covered);
  expect(paint('渗透测试 guide').equals(paint(brand.tagline))).toBe(true);
});

test('Arabic letters are joined', () => {
  const { coverage, width, height } = setLine('ببببب', { size: 60 }).placed[0].stencil;
  const inked = (x) => Array.from({ length: height }).some((_, y) => coverage[y * width + x] > 128);
  expect(Array.from({ length: width - 4 }, (_, x) => x + 2).filter((x) => !inked(x))).toEqual([]);
});

test.each([
  [false, 'a| |ب| |ت| |c', 'a| |ت| |ب| |c'],
  [true, 'ب| |Burp| |Suite| |ت', 'ت| |Burp| |Suite| |ب'],
  [true, 'ب| |1| |2', '2| |1| |ب'],
  [true, 'ب| |ISO| |27001', 'ISO| |27001| |ب'],
  [true, 'ب| |(|ت|)!', '!(|ت|)| |ب'],
])('right to left %s: %s is shown as %s', (rightToLeft, typed, shown) =>
  expect(visualOrder(typed.split('|'), rightToLeft).join('|')).toBe(shown),
);
