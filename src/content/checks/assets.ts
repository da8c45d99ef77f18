import { isFile } from '../../lib/addresses';
import { completeLink, decodeAddress, isRemote, schemeOf, splitLink } from '../read/addresses';
import { syntaxOf } from '../read/discover';
import type { MarkdownLink } from '../read/markdown';
import type { Page } from '../read/page';
import { placeholderPattern } from '../read/placeholders';
import type { Source } from '../read/source';
import { quote } from '../read/suggest';
import type { FileFinder } from './file-finder';

export const pictureTypes = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'avif', 'svg'];
const LONGEST_EMBEDDED = 200_000;

/** Where a link stands, as the two ways to report on it. */
export const placeIn = (source: Source, offset: number, lenient = false) => ({
  warn: (message: string) => source.warn(offset, message),
  fail: (message: string) =>
    lenient ? source.warn(offset, message) : source.error(offset, message),
});

export type Place = ReturnType<typeof placeIn>;

/** The Markdown links of a page, without those whose placeholder is already reported. */
export const linksOf = ({ body, source }: Page) =>
  (body?.links ?? [])
    .filter(({ url }) => url.search(placeholderPattern) < 0)
    .map((link) => ({ ...link, ...placeIn(source, body?.origin(link.offset) ?? 0, link.lenient) }));

export const isRelative = (url: string) => !isRemote(url) && /^[^/#?]/.test(url);

/** Whether a link names a file beside the page's own, as opposed to a page or another site. */
export function isDownload(url: string) {
  const { path } = splitLink(url);
  return isRelative(url) && isFile(path) && !syntaxOf(path) && completeLink(path).startsWith('/');
}

const blocked = (url: string) =>
  `${quote(url)} is on another site, and browsers are told to load pictures only from this one. Save a copy beside this file.`;

function checkPicture({ url, alt, syntax, warn, fail }: MarkdownLink & Place) {
  // In HTML an empty alt is how one says that a picture is decoration.
  if (syntax === 'html' ? alt === undefined : !alt) {
    fail(
      'this picture has no alt text. Say what it shows: ![A network diagram](diagram.png), or alt="…" in HTML.',
    );
  }
  if (!url) return fail('this picture names no file. Put its name between the round brackets.');
  if (schemeOf(url) !== 'data') return isRemote(url) ? warn(blocked(url)) : undefined;
  const fault = /^data:image\/(png|jpeg|gif|webp|avif|svg\+xml)[;,]/i.test(url)
    ? url.length > LONGEST_EMBEDDED && 'is large, and the text has to wait for it'
    : 'is not of a kind that browsers show';
  if (fault) warn(`this embedded picture ${fault}. Save it as a file beside this one.`);
}

/** Finds the pictures and downloads of a page, and notes them in its record. */
export function resolveAssets(page: Page, findFile: FileFinder) {
  const { source } = page;

  function add(key: string, reference: string, { fail }: Place, picture: boolean) {
    const { value: file, problem } = findFile(reference, source.file);
    if (problem !== undefined) return fail(problem);
    if (picture && !pictureTypes.some((type) => file.toLowerCase().endsWith(`.${type}`))) {
      return fail(
        `${quote(reference)} is not a picture that browsers show. Save it as one of: ${pictureTypes.join(', ')}.`,
      );
    }
    if (page.value) page.value.assets[key] = file;
  }

  for (const { format, value, offset } of page.fields) {
    if (typeof value !== 'string' || (format !== 'image' && format !== 'file')) continue;
    const place = placeIn(source, offset);
    if (!/^(https?:)?\/\//i.test(value)) {
      const encoded = findFile(value, source.file).problem && value.includes('%');
      add(value, encoded ? decodeAddress(value) : value, place, format === 'image');
    } else if (format === 'image') place.warn(blocked(value));
    else
      place.fail(
        `${quote(value)} is on another site. Put the file beside this one, or link to it in the text.`,
      );
  }
  for (const link of linksOf(page)) {
    const { url, type } = link;
    if (type === 'image') checkPicture(link);
    if (type === 'image' ? url && !isRemote(url) : isDownload(url)) {
      add(decodeAddress(url), decodeAddress(splitLink(url).path), link, type === 'image');
    }
  }
}
