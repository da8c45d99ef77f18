import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, extname, join, parse } from 'node:path';
import { writeWhole } from '../lib/write-whole';
import { print } from './print';

const FOLDER = join('public', 'media');
const NOTES = join('.cache', 'published-media');
const WIDTHS = [480, 960, 1440];
const TALLEST_WEBP = 16_383;
const RESIZABLE = /\.(png|jpe?g|webp|avif|tiff?)$/i;

/** A published file. A download has only `src`. */
export interface Media {
  src: string;
  srcSet?: string;
  width?: number;
  height?: number;
}

export interface SourceFile {
  path: string;
  /** The name of the file's folder under `/media/`. It changes when the file does. */
  digest: string;
}

/** What was written for one file: a copy, or renditions with the widest last. */
interface Note {
  files: { name: string; width?: number }[];
  size?: { width: number; height: number };
}

/** Visitors save a file under this name, so letters of every script are kept. */
function publicName(path: string) {
  const name = basename(path)
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-');
  return /[\p{L}\p{N}]/u.test(parse(name).name) ? name : `file${extname(name)}`;
}

/** By the marks of an animated WebP, AVIF and PNG, which come before the first frame. */
const isAnimated = (data: Buffer) =>
  /^(RIFF.{4}WEBPVP8X.*ANIM|.{4}ftypavis|.PNG((?!IDAT).)*acTL)/s.test(
    data.toString('latin1', 0, 8192),
  );

/** Drawing programs note their user, the file's folder and more, none of which is drawn. */
const withoutNotes = (svg: Buffer) =>
  Buffer.from(
    svg
      .toString('latin1')
      .replace(/<metadata\b[^>]*(?<!\/)>[^]*?<\/metadata>|<!--[^]*?-->/g, '')
      .replace(/\s(sodipodi:(docname|docbase|absref)|inkscape:export-filename)="[^"]*"/g, ''),
    'latin1',
  );

async function write({ path, digest }: SourceFile): Promise<Note> {
  const [name, data] = [publicName(path), await readFile(path)];
  const copy = (size?: Note['size']) => {
    writeWhole(join(FOLDER, digest, name), /\.svg$/i.test(path) ? withoutNotes(data) : data);
    return { files: [{ name }], size };
  };
  if (!RESIZABLE.test(path) && !/\.(gif|svg)$/i.test(path)) return copy();

  const { default: sharp } = await import('sharp');
  try {
    const { width, height } = (await sharp(data).metadata()).autoOrient;
    if (!RESIZABLE.test(path) || isAnimated(data)) return copy({ width, height });

    const widths = [...new Set(WIDTHS.map((limit) => Math.min(limit, width)))];
    const widest = Math.max(...widths);
    const size = { width: widest, height: Math.round((height * widest) / width) };
    const format = size.height <= TALLEST_WEBP ? 'webp' : /\.jpe?g$/i.test(path) ? 'jpeg' : 'png';
    const files = widths.map((width) => ({
      name: `${parse(name).name}-${width}.${format}`,
      width,
    }));
    for (const file of files) {
      const rendition = sharp(data).autoOrient().resize(file.width).toFormat(format);
      writeWhole(join(FOLDER, digest, file.name), await rendition.toBuffer());
    }
    return { files, size };
  } catch (error) {
    print(
      `${path}:1:1: warning: this picture could not be read (${(error as Error).message.trim()}), so it is published as it is. Save it again as PNG or JPEG.`,
    );
    return copy();
  }
}

async function ensureWritten(file: SourceFile) {
  const path = join(NOTES, `${file.digest}.json`);
  const known = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Note) : undefined;
  if (known?.files.every(({ name }) => existsSync(join(FOLDER, file.digest, name)))) return known;
  const note = await write(file);
  writeWhole(path, JSON.stringify(note));
  return note;
}

const written = new Map<string, Promise<Note>>();

/** Publishes a picture, at several widths, or a download, at an address to be cached for ever. */
export async function publishMedia(file: SourceFile, prefix: string): Promise<Media> {
  const note = written.get(file.digest) ?? ensureWritten(file);
  written.set(file.digest, note);
  const { files, size } = await note;
  const url = (name = '') => `${prefix}/media/${file.digest}/${encodeURIComponent(name)}`;
  const srcSet = files.flatMap(({ name, width }) => (width ? `${url(name)} ${width}w` : []));
  return {
    src: url(files.at(-1)?.name),
    ...(srcSet.length > 0 && { srcSet: srcSet.join(', ') }),
    ...size,
  };
}

/**
 * A picture as link previews take it, many of which show neither WebP nor SVG. Gives its path on
 * the site, or nothing for a picture that cannot be read.
 */
export async function publishPreview(
  { path, digest }: SourceFile,
  { width, height }: { width: number; height: number },
  background: string,
) {
  const name = `preview-${width}x${height}-${background.replace(/\W/g, '')}.jpg`;
  if (!existsSync(join(FOLDER, digest, name))) {
    const { default: sharp } = await import('sharp');
    const picture = sharp(path).autoOrient().resize(width, height).flatten({ background });
    const data = await picture
      .jpeg({ quality: 85 })
      .toBuffer()
      .catch(() => undefined);
    if (!data) return undefined;
    writeWhole(join(FOLDER, digest, name), data);
  }
  return `/media/${digest}/${name}`;
}

/** Whether a logo was drawn for a light page: in dark ink, on a ground that lets the page through. */
export async function isDark(path: string) {
  const { default: sharp } = await import('sharp');
  const small = sharp(path).resize(48, 48, { fit: 'fill' }).toColourspace('srgb').ensureAlpha();
  const pixels = await small
    .raw()
    .toBuffer()
    .catch(() => Buffer.alloc(0));
  let [inked, dark] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    inked += alpha / 255;
    if (0.3 * red + 0.59 * green + 0.11 * blue < 80) dark += alpha / 255;
  }
  return inked < 0.9 * 48 * 48 && dark > inked / 3;
}

/** Shrinks a picture that stands in the text itself, as Google Docs exports them. It stays there. */
export async function embedMedia(address: string): Promise<Media | undefined> {
  const [header] = /^data:image\/(png|jpeg);base64,/i.exec(address) ?? [];
  if (!header) return undefined;
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(address.slice(header.length), 'base64'))
    .autoOrient()
    .resize(WIDTHS.at(-1), TALLEST_WEBP, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer({ resolveWithObject: true })
    .then(
      ({ data, info: { width, height } }) => ({
        src: `data:image/webp;base64,${data.toString('base64')}`,
        width,
        height,
      }),
      // A browser may still show what sharp cannot read.
      () => undefined,
    );
}

/** Removes whatever is no longer used. No `publishMedia` may be under way. */
export function pruneMedia(usedDigests: Iterable<string>) {
  const used = new Set(usedDigests);
  written.clear();
  for (const name of existsSync(FOLDER) ? readdirSync(FOLDER) : [])
    if (!used.has(name)) rmSync(join(FOLDER, name), { recursive: true });
}
