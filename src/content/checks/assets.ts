import { isFile } from '../../lib/addresses';
import { completeLink, decodeAddress, isRemote, schemeOf, splitLink } from '../read/addresses';
import { syntaxOf } from '../read/discover';
import type { MarkdownLink } from '../read/markdown';
import type { Page } from '../read/page';
import { placeholderPattern } from '../read/placeholders';
import { quote } from '../read/suggest';
import type { FileFinder } from './file-finder';

export const pictureTypes = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'avif', 'svg'];

/** The Markdown links of a page, without those whose placeholder is already reported. */
export const linksOf = ({ body }: Page) =>
  body?.links.filter(({ url }) => url.search(placeholderPattern) < 0) ?? [];

export const isRelative = (url: string) => !isRemote(url) && /^[^/#?]/.test(url);

/** Whether a link names a file beside the page's own, as opposed to a page or another site. */
export function isDownload(url: string) {
  const { path } = splitLink(url);
  return isRelative(url) && isFile(path) && !syntaxOf(path) && completeLink(path).startsWith('/');
}

/** Finds the pictures and downloads of a page, and notes them in its record. */
export function resolveAssets(page: Page, findFile: FileFinder) {
  const { source, body } = page;

  function add(key: string, reference: string, offset: number, picture: boolean) {
    const { value: file, problem } = findFile(reference, source.file);
    if (problem !== undefined) return source.error(offset, problem);
    if (picture && !pictureTypes.some((type) => file.toLowerCase().endsWith(`.${type}`))) {
      return source.error(
        offset,
        `${quote(reference)} is not a picture that browsers show. Save it as one of: ${pictureTypes.join(', ')}.`,
      );
    }
    if (page.value) page.value.assets[key] = file;
  }

  const blocked = (url: string, offset: number) =>
    source.warn(
      offset,
      `${quote(url)} is on another site, and browsers are told to load pictures only from this one. Save a copy beside this file.`,
    );

  function checkPicture({ url, alt, syntax }: MarkdownLink, offset: number) {
    // In HTML an empty alt is how one says that a picture is decoration.
    if (syntax === 'html' ? alt === undefined : !alt) {
      source.error(
        offset,
        'this picture has no alt text. Say what it shows: ![A network diagram](diagram.png), or alt="…" in HTML.',
      );
    }
    if (!url)
      source.error(offset, 'this picture names no file. Put its name between the round brackets.');
    else if (schemeOf(url) === 'data')
      source.warn(
        offset,
        'an embedded picture is left out of the page. Save it as a file beside this one.',
      );
    else if (isRemote(url)) blocked(url, offset);
  }

  for (const { format, value, offset } of page.fields) {
    if (typeof value !== 'string' || (format !== 'image' && format !== 'file')) continue;
    if (!/^(https?:)?\/\//i.test(value)) {
      const encoded = findFile(value, source.file).problem && value.includes('%');
      add(value, encoded ? decodeAddress(value) : value, offset, format === 'image');
    } else if (format === 'image') blocked(value, offset);
    else
      source.error(
        offset,
        `${quote(value)} is on another site. Put the file beside this one, or link to it in the text.`,
      );
  }
  for (const link of linksOf(page)) {
    const { url, type } = link;
    const offset = body?.origin(link.offset) ?? 0;
    if (type === 'image') checkPicture(link, offset);
    if (type === 'image' ? url && !isRemote(url) : isDownload(url)) {
      add(decodeAddress(url), decodeAddress(splitLink(url).path), offset, type === 'image');
    }
  }
}
