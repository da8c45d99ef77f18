import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { writeWhole } from './write-whole';

const FOLDER = join('node_modules', '.cache', 'social-card-fonts');

const font = (family: string, subset: string) => {
  const name = `${family}-${subset}-600-normal`;
  const woff = join('node_modules', '@fontsource', family, 'files', `${name}.woff`);
  return { woff, file: join(FOLDER, `${name}.ttf`) };
};

export type Font = ReturnType<typeof font>;

export const orbitron = font('orbitron', 'latin');
export const inter = font('inter', 'latin');
export const arabic = font('noto-sans-arabic', 'arabic');

/** Each holds one script, or part of one. The first that has a character draws it. */
export const textFonts = [
  inter,
  ...['latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'].map((subset) =>
    font('inter', subset),
  ),
  arabic,
];

/** WOFF is TrueType with each table deflated, and a longer header and table directory. */
function toTrueType(woff: Buffer) {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(12 + 16 * count);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);
  let offset = directory.length;

  const tables = Array.from({ length: count }, (_, index) => {
    const field = (position: number) => woff.readUInt32BE(44 + 20 * index + 4 * position);
    const [tag, start, stored, length] = [field(0), field(1), field(2), field(3)];
    for (const [position, value] of [tag, field(4), offset, length].entries()) {
      directory.writeUInt32BE(value, 12 + 16 * index + 4 * position);
    }
    const bytes = woff.subarray(start, start + stored);
    const padded = Math.ceil(length / 4) * 4;
    offset += padded;
    return Buffer.concat([stored < length ? inflateSync(bytes) : bytes], padded);
  });
  return Buffer.concat([directory, ...tables]);
}

/** The font packages hold only web formats, and the renderer reads only TrueType files. */
export function unpackFonts() {
  mkdirSync(FOLDER, { recursive: true });
  for (const { woff, file } of [orbitron, ...textFonts]) {
    writeWhole(file, toTrueType(readFileSync(woff)));
  }
}
