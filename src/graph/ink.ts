// What a picture on a transparent ground is drawn in, so that a page can keep it in sight.
import { openPicture } from './open-picture';

/** Red, green, blue and alpha of a square copy. An opaque or unreadable picture has none. */
async function pixelsOf(file: Buffer | string, side: number) {
  const picture = await openPicture(file);
  const { hasAlpha } = await picture.metadata().catch(() => ({ hasAlpha: false }));
  if (!hasAlpha) return Buffer.alloc(0);
  const small = picture.resize(side, side, { fit: 'fill' }).toColourspace('srgb').ensureAlpha();
  return small
    .raw()
    .toBuffer()
    .catch(() => Buffer.alloc(0));
}

function toneOf(pixels: Buffer, at: number) {
  const [red = 0, green = 0, blue = 0] = [pixels[at], pixels[at + 1], pixels[at + 2]];
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  // A colour shows on a dark ground by its hue. A grey has only its brightness.
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 32;
  if (brightness < (isGrey ? 112 : 80)) return 'dark';
  return brightness > 200 ? 'light' : 'colour';
}

async function measureInk(path: string) {
  const pixels = await pixelsOf(path, 48);
  const amounts = { dark: 0, light: 0, colour: 0 };
  for (let at = 0; at < pixels.length; at += 4)
    amounts[toneOf(pixels, at)] += (pixels[at + 3] ?? 0) / 255;
  const inked = amounts.dark + amounts.light + amounts.colour;
  if (inked === 0 || inked >= 0.9 * 48 * 48) return null;
  if (amounts.dark > inked / 3) return 'dark';
  return amounts.light > inked / 2 ? 'light' : 'colour';
}

const inks = new Map<string, ReturnType<typeof measureInk>>();

/** What a picture is drawn in, if its ground lets the page through as a logo's does. */
export function inkOf({ path, src }: { path?: string; src: string }) {
  // The address changes when the file does.
  if (path && !inks.has(src)) inks.set(src, measureInk(path));
  return inks.get(src);
}

/** In pixels of the copy: the widest half of a stroke, and about as many as a short word has. */
const [SIDE, REACH, FEWEST] = [480, 6, 40];

/**
 * The tone of the words and lines that stand on the transparent ground itself, and would be lost on
 * a page of that tone. A shape or a shadow is too wide to have bare ground on both of its sides, and
 * is lost only as a silhouette, where the picture has nothing of another tone.
 */
export async function strokesOf(file: Buffer | string): Promise<'dark' | 'light' | undefined> {
  const pixels = await pixelsOf(file, SIDE);
  const alpha = (pixel: number) => pixels[4 * pixel + 3] ?? 255;
  function nearsGround(pixel: number, way: number) {
    const room = Math.min(REACH, way > 0 ? SIDE - 1 - (pixel % SIDE) : pixel % SIDE);
    for (let step = 1; step <= room; step++) if (alpha(pixel + way * step) < 16) return true;
    return false;
  }
  const strokes = { dark: 0, light: 0, colour: 0 };
  const all = { ...strokes };
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    if (alpha(pixel) <= 64) continue;
    const tone = toneOf(pixels, 4 * pixel);
    all[tone]++;
    if (nearsGround(pixel, -1) && nearsGround(pixel, 1)) strokes[tone]++;
  }
  const inked = all.dark + all.light + all.colour;
  const isSilhouette = inked < 0.9 * SIDE ** 2 && inked - Math.max(all.dark, all.light) < FEWEST;
  const counts = isSilhouette ? all : strokes;
  if (Math.max(counts.dark, counts.light) < FEWEST) return undefined;
  return counts.dark > counts.light ? 'dark' : 'light';
}
