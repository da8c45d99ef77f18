import { Resvg } from '@resvg/resvg-js';
import { escapeXml } from '../xml';
import type { Stencil } from './canvas';
import { arabic, orbitron, type Font } from './fonts';

/** How far the top of a word's stencil is above its baseline, in type sizes. */
export const ASCENT = 1.15;
const DESCENT = 0.6;

/** Enough for the common words of a large blog, in some tens of megabytes. */
const REMEMBERED = 3000;

/** No font of the machine is used, so that every build draws the same. */
export function rasterise(svg: string, fontFiles: string[] = []): Stencil {
  const font = { loadSystemFonts: false, fontFiles };
  const { width, height, pixels } = new Resvg(svg, { font, logLevel: 'off' }).render();
  const coverage = new Uint8Array(width * height);
  for (let at = 0; at < coverage.length; at++) coverage[at] = pixels[at * 4 + 3] ?? 0;
  return { width, height, coverage };
}

/** Drops the blank columns on each side. */
function trim({ width, height, coverage }: Stencil): Stencil {
  const isBlank = (x: number) => {
    for (let y = 0; y < height; y++) if (coverage[y * width + x]) return false;
    return true;
  };
  let [left, right] = [0, width];
  while (left < right && isBlank(left)) left++;
  while (left < right && isBlank(right - 1)) right--;
  const trimmed = new Uint8Array((right - left) * height);
  for (let y = 0; y < height; y++) {
    trimmed.set(coverage.subarray(y * width + left, y * width + right), y * (right - left));
  }
  return { width: right - left, height, coverage: trimmed };
}

function draw(text: string, font: Font, size: number) {
  // Spacing would break the joins of Arabic letters.
  const spacing = font === arabic ? 0 : size * (font === orbitron ? 0.11 : -0.025);
  const [width, height] = [text.length * 1.2 + 0.6, ASCENT + DESCENT].map((ems) =>
    Math.ceil(ems * size),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <text x="${size * 0.3}" y="${Math.round(size * ASCENT)}" font-size="${size}" letter-spacing="${spacing}">${escapeXml(text)}</text>
  </svg>`;
  return trim(rasterise(svg, [font.file]));
}

const remembered = new Map<string, Stencil>();

/** Some letters of one font. Titles share most of their words, so each is drawn once. */
export function stencilOf(text: string, font: Font, size: number) {
  const key = `${font.file} ${size} ${text}`;
  const stencil = remembered.get(key) ?? draw(text, font, size);
  remembered.delete(key);
  remembered.set(key, stencil);
  const [leastRecent = ''] = remembered.keys();
  if (remembered.size > REMEMBERED) remembered.delete(leastRecent);
  return stencil;
}

/** A font lacks a character if it draws it as it draws a private one, which no font has. */
export function hasCharacter(font: Font, character: string) {
  const { coverage } = stencilOf(character, font, 16);
  return Buffer.compare(coverage, stencilOf('\u{10fffd}', font, 16).coverage) !== 0;
}
