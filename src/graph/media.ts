import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Picture } from '../content/views/cards';
import { print } from './print';

const FOLDER = join('public', 'media');
const WIDTHS = [480, 960, 1440];
const RESIZABLE = /\.(png|jpe?g|webp|avif|tiff?)$/i;

export interface SourceFile {
  path: string;
  digest: string;
}

async function render({ path }: SourceFile, folder: string, url: string): Promise<Picture> {
  const name = basename(path).replace(/[^\w.-]+/g, '-');
  const copy = (size: Partial<Picture> = {}) => {
    copyFileSync(path, join(folder, name));
    return { src: `${url}/${name}`, ...size };
  };
  if (!RESIZABLE.test(path) && !/\.(gif|svg)$/i.test(path)) return copy();

  const { default: sharp } = await import('sharp');
  try {
    const { width, height } = (await sharp(path).metadata()).autoOrient;
    if (!RESIZABLE.test(path)) return copy({ width, height });

    const sizes = [...new Set(WIDTHS.map((limit) => Math.min(limit, width)))];
    const rendition = (size: number) => `${basename(name, extname(name))}-${size}.webp`;
    for (const size of sizes)
      await sharp(path)
        .autoOrient()
        .resize(size)
        .webp()
        .toFile(join(folder, rendition(size)));

    const largest = Math.max(...sizes);
    return {
      src: `${url}/${rendition(largest)}`,
      srcSet: sizes.map((size) => `${url}/${rendition(size)} ${size}w`).join(', '),
      width: largest,
      height: Math.round((height * largest) / width),
    };
  } catch (error) {
    print(
      `${path}:1:1: warning: this picture could not be read (${(error as Error).message.trim()}), so it is published as it is. Save it again as PNG or JPEG.`,
    );
    return copy();
  }
}

/**
 * Publishes pictures, at several widths, and downloads under `/media/`, in folders named by their
 * content so that they can be cached for ever. Whatever is no longer used is removed.
 */
export async function publishAssets(
  files: SourceFile[],
  prefix: string,
): Promise<Map<string, Picture>> {
  const published = new Map<string, Picture>();
  const unused = new Set(existsSync(FOLDER) ? readdirSync(FOLDER) : []);
  const notes = join('.cache', 'media');
  mkdirSync(notes, { recursive: true });

  for (const file of files) {
    const folder = join(FOLDER, file.digest);
    const note = join(notes, `${file.digest}.json`);
    unused.delete(file.digest);
    if (!existsSync(note) || !existsSync(folder)) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        note,
        JSON.stringify(await render(file, folder, `${prefix}/media/${file.digest}`)),
      );
    }
    published.set(file.path, JSON.parse(readFileSync(note, 'utf8')) as Picture);
  }

  for (const digest of unused) rmSync(join(FOLDER, digest), { recursive: true });
  return published;
}
