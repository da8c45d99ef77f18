import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import satori, { type Font } from 'satori';

function font(family: string, subset: string): Font {
  const file = `${family}-${subset}-600-normal.woff`;
  const data = readFileSync(join('node_modules', '@fontsource', family, 'files', file));
  return { name: `${family}-${subset}`, data };
}

/** Each holds one script, or part of one. The first that has a character draws it. */
export const fonts = [
  ...['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'].map((subset) =>
    font('inter', subset),
  ),
  // Its dots are part of each letter. Satori misplaces those that are marks, as Noto's are.
  font('ibm-plex-sans-arabic', 'arabic'),
];

/** The non-joiner of Persian stays: it draws nothing, but changes the letters beside it. */
const INVISIBLE = /(?!\u200c)[\p{C}\p{Variation_Selector}]/gu;
/** Arabic is usually written without them, and Satori would misplace them. */
const VOWEL_MARKS = /[\u064b-\u0652\u0670]/g;

async function missingFromFonts(text: string) {
  let missing = '';
  if (/^[ -~]*$/.test(text)) return missing;
  const loadAdditionalAsset = async (_script: string, segment: string) => {
    missing += segment;
    return [];
  };
  await satori(text, { width: 1, height: 1, fonts, loadAdditionalAsset });
  return missing;
}

/**
 * What the fonts can show of a text. Emoji and other symbols are left out. Leaving out letters
 * would change its meaning, so a text in a script that they lack gives nothing.
 */
export async function drawable(text: string) {
  const spaced = text.normalize('NFC').replace(/\s/g, ' ');
  const visible = spaced.replace(INVISIBLE, '').replace(VOWEL_MARKS, '');
  const missing = await missingFromFonts(visible);
  if (/\p{L}/u.test(missing)) return '';
  const kept = [...visible].map((character) => (missing.includes(character) ? ' ' : character));
  return kept.join('').replace(/ +/g, ' ').trim();
}
