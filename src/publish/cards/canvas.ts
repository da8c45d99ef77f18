import { crc32, deflateSync } from 'node:zlib';
import { CARD_SIZE, type Brand } from '../../graph/seo/social-cards';

const { width, height } = CARD_SIZE;
/** Each row of a PNG starts with a filter byte. */
const STRIDE = width + 1;

/** How much of each pixel is covered, from 0 to 255. */
export interface Stencil {
  width: number;
  height: number;
  coverage: Uint8Array;
}

/** The palette: a run of tones from the ground to each ink. */
const inks = {
  accent: { first: 0, tones: 192 },
  text: { first: 192, tones: 32 },
  muted: { first: 224, tones: 32 },
};

export type Ink = keyof typeof inks;

/**
 * A card as the rows of an indexed PNG. Choosing the palette beforehand spares each card the colour
 * quantising, which would take several times longer than all the rest.
 */
export const blankCanvas = () => new Uint8Array(STRIDE * height);

export function stamp(canvas: Uint8Array, stencil: Stencil, ink: Ink, left: number, top: number) {
  const { first, tones } = inks[ink];
  const [columns, rows] = [
    Math.min(stencil.width, width - left),
    Math.min(stencil.height, height - top),
  ];
  for (let y = 0; y < rows; y++) {
    for (let x = Math.max(0, -left); x < columns; x++) {
      const tone = ((stencil.coverage[y * stencil.width + x] ?? 0) * tones) >> 8;
      if (tone > 0) canvas[(top + y) * STRIDE + 1 + left + x] = first + tone;
    }
  }
}

export function paletteOf(colours: Brand['colours']) {
  const channels = (colour: string) => [...Buffer.from(colour.slice(1), 'hex')];
  const ground = channels(colours.ground);
  return Uint8Array.from(
    (Object.keys(inks) as Ink[]).flatMap((ink) =>
      Array.from({ length: inks[ink].tones }, (_, tone) =>
        channels(colours[ink]).map((to, channel) => {
          const from = ground[channel] ?? 0;
          return Math.round(from + ((to - from) * tone) / (inks[ink].tones - 1));
        }),
      ).flat(),
    ),
  );
}

function uint32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

export function toPng(canvas: Uint8Array, palette: Uint8Array) {
  const eightBitIndexed = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), eightBitIndexed])),
    chunk('PLTE', palette),
    chunk('IDAT', deflateSync(canvas, { level: 2 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
