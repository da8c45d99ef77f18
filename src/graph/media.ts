import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, extname, join, parse } from 'node:path';
import { isCaptions } from '../content/captions';
import { staticFiles } from '../content/checks/media-files';
import { formatOf, isAnimated, namesPicture } from '../content/media/formats';
import { withoutPositions } from '../content/media/positions';
import { cleanSvg } from '../content/media/svg';
import { decode } from '../content/read/decode';
import { writeWhole } from '../lib/write-whole';
import { inkOf, strokesOf } from './ink';
import { openPicture } from './open-picture';
import { print } from './print';

const FOLDER = join('public', 'media');
const NOTES = join('.cache', 'published-media');
const WIDTHS = [480, 960, 1440];
const TALLEST_WEBP = 16_383;
/** The least effort that looks as good as the WebP. The next takes three to six times as long. */
const AVIF = { effort: 3 };

/** A published file. A download has only `src`. */
export interface Media {
  src: string;
  srcSet?: string;
  /** The same widths, for browsers that show AVIF. */
  avifSrcSet?: string;
  width?: number;
  height?: number;
  strokes?: 'dark' | 'light';
}

export interface SourceFile {
  path: string;
  /** The name of the file's folder under `/media/`. It changes when the file does. */
  digest: string;
}

/** What was written for one file: a copy, or renditions with the widest of the best-known format last. */
interface Note {
  files: { name: string; width?: number }[];
  size?: { width: number; height: number };
  strokes?: Media['strokes'];
}

/** Visitors save a file under this name, so letters of every script are kept. */
function publicName(path: string) {
  const name = basename(path)
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-');
  return /[\p{L}\p{N}]/u.test(parse(name).name) ? name : `file${extname(name)}`;
}

async function write({ path, digest }: SourceFile): Promise<Note> {
  const bytes = await readFile(path);
  // Browsers read captions only as UTF-8, with nothing before their first word.
  const data = isCaptions(path) ? Buffer.from(decode(bytes).text.trimStart()) : bytes;
  const kind = namesPicture(path) ? formatOf(data) : undefined;
  const stem = parse(publicName(path)).name;
  const copy = (size?: Note['size']) => {
    const name = kind ? `${stem}.${kind}` : publicName(path);
    writeWhole(
      join(FOLDER, digest, name),
      kind === 'svg' ? cleanSvg(data) : withoutPositions(data),
    );
    return { files: [{ name }], size };
  };
  if (!kind) return copy();

  const picture = await openPicture(data);
  const measure = async () => (await picture.metadata()).autoOrient;
  const strokes = await strokesOf(data);
  if (kind === 'svg' || isAnimated(data))
    return { ...copy(await measure().catch(() => undefined)), strokes };
  try {
    const { width, height } = await measure();
    const widths = [...new Set(WIDTHS.map((limit) => Math.min(limit, width)))];
    const widest = Math.max(...widths);
    const size = { width: widest, height: Math.round((height * widest) / width) };
    const formats =
      size.height <= TALLEST_WEBP
        ? (['avif', 'webp'] as const)
        : ([kind === 'jpg' ? 'jpeg' : 'png'] as const);
    const render = async (format: (typeof formats)[number], width: number) => {
      const name = `${stem}-${width}.${format}`;
      const rendition = picture
        .clone()
        .resize(width)
        .toFormat(format, format === 'avif' ? AVIF : {});
      writeWhole(join(FOLDER, digest, name), await rendition.toBuffer());
      return { name, width };
    };
    const files = await Promise.all(
      formats.flatMap((format) => widths.map((width) => render(format, width))),
    );
    return { files, size, strokes };
  } catch (error) {
    print(
      `${path}:1:1: warning: this picture could not be resized (${(error as Error).message.split('\n')[0]}), so it is published whole, without any GPS position. Save it again as PNG or JPEG.`,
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
  const { files, size, strokes } = await note;
  const url = (name = '') => `${prefix}/media/${file.digest}/${encodeURIComponent(name)}`;
  const setOf = (isAvif: boolean) =>
    files
      .flatMap(({ name, width }) =>
        width && name.endsWith('.avif') === isAvif ? `${url(name)} ${width}w` : [],
      )
      .join(', ') || undefined;
  return {
    src: url(files.at(-1)?.name),
    srcSet: setOf(false),
    avifSrcSet: setOf(true),
    ...size,
    strokes,
  };
}

/** As `--plate` in the styles. */
const GROUND_FOR = { dark: '#ffffff', light: '#16181d' };
const MARGIN = 60;

/**
 * A picture as link previews take it, many of which show neither WebP nor SVG. Gives its path on
 * the site, or nothing for a picture that cannot be read.
 */
export async function publishPreview(
  { path, digest }: SourceFile,
  { width, height }: { width: number; height: number },
  ground: string,
) {
  const name = `preview-${width}x${height}-${ground.replace(/\W/g, '')}.jpg`;
  if (!existsSync(join(FOLDER, digest, name))) {
    const [strokes, isWhole] = [await strokesOf(path), await inkOf({ path, src: digest })];
    const background = strokes ? GROUND_FOR[strokes] : ground;
    const picture = (await openPicture(path)).flatten({ background });
    const fitted = isWhole
      ? picture
          .resize(width - 2 * MARGIN, height - 2 * MARGIN, { fit: 'contain', background })
          .extend({ top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, background })
      : picture.resize(width, height);
    const data = await fitted
      .jpeg({ quality: 85 })
      .toBuffer()
      .catch(() => undefined);
    if (!data) return undefined;
    writeWhole(join(FOLDER, digest, name), data);
  }
  return `/media/${digest}/${name}`;
}

/** Shrinks a picture that stands in the text itself, as Google Docs exports them. It stays there. */
export async function embedMedia(address: string): Promise<Media | undefined> {
  const [header] = /^data:image\/(png|jpeg);base64,/i.exec(address) ?? [];
  if (!header) return undefined;
  const bytes = Buffer.from(address.slice(header.length), 'base64');
  const [picture, strokes] = [await openPicture(bytes), await strokesOf(bytes)];
  return picture
    .resize(WIDTHS.at(-1), TALLEST_WEBP, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer({ resolveWithObject: true })
    .then(
      ({ data, info: { width, height } }) => ({
        src: `data:image/webp;base64,${data.toString('base64')}`,
        width,
        height,
        strokes,
      }),
      // A browser may still show what sharp cannot read.
      () => undefined,
    );
}

/** Gatsby has copied `static/` as it is. */
export function cleanStaticFiles() {
  for (const path of staticFiles('.')) {
    const bytes = readFileSync(path);
    const clean = withoutPositions(bytes);
    if (!clean.equals(bytes)) writeWhole(path.replace('static', 'public'), clean);
  }
}

/** Removes whatever is no longer used. No `publishMedia` may be under way. */
export function pruneMedia(usedDigests: Iterable<string>) {
  const used = new Set(usedDigests);
  written.clear();
  for (const name of existsSync(FOLDER) ? readdirSync(FOLDER) : [])
    if (!used.has(name)) rmSync(join(FOLDER, name), { recursive: true });
}
