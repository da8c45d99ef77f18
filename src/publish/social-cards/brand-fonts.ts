import { readFileSync } from 'node:fs';
import { create, type Font as Parsed } from 'fontkit';
import type { Font } from 'satori';
import subsetFont from 'subset-font';
import type { Face } from '../../content/brand/files';
import { faceFor, type Look } from '../../graph/brand/look';
import { fonts } from './fonts';

const WEIGHT = 600;

/** Satori reads neither WOFF2 nor a variable font, so it gets one fixed cut of the face. */
async function cut({ path }: Face) {
  const bytes = readFileSync(path);
  const { characterSet, variationAxes } = create(bytes) as Parsed;
  const pinned = Object.fromEntries(
    Object.entries(variationAxes).map(([name, axis]) => [name, axis?.default ?? 0]),
  );
  const { wght } = variationAxes;
  if (wght) pinned.wght = Math.min(Math.max(WEIGHT, wght.min), wght.max);
  return subsetFont(bytes, characterSet.map((code) => String.fromCodePoint(code)).join(''), {
    targetFormat: 'sfnt',
    variationAxes: pinned,
  });
}

async function load({ fonts: { heading, display } }: Look) {
  const own: Font[] = [];
  for (const [name, font] of Object.entries({ heading, display })) {
    const face = faceFor(font, WEIGHT);
    if (face) own.push({ name, data: await cut(face) });
  }
  return [...fonts, ...own];
}

// Satori parses a list of fonts once, and knows it again by its identity.
const loaded = new Map<string, Promise<Font[]>>();

/** The brand's fonts under the names `heading` and `display`, after those that stand in for them. */
export function fontsFor(look: Look) {
  const key = JSON.stringify(look.fonts);
  const list = loaded.get(key) ?? load(look);
  loaded.set(key, list);
  return list;
}
