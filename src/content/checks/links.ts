import { posix } from 'node:path';
import { isInternal } from '../../lib/addresses';
import { completeLink, decodeAddress, splitLink } from '../read/addresses';
import type { Page } from '../read/page';
import type { Reading } from '../read/reading';
import { allShared } from '../read/shared-files';
import type { Source } from '../read/source';
import { quote } from '../read/suggest';
import type { Survey } from '../survey';
import { isDownload, isRelative, linksOf } from './assets';
import type { LinkTester } from './targets';

function fieldLinks({ fields }: Reading) {
  return fields.flatMap(({ format, value, offset, path }) =>
    format === 'link' ? { href: String(value), offset, path } : [],
  );
}

/** A relative link would break on an alias, so the fix is the address that it most likely means. */
function explainRelative(href: string, page: Page, pages: Page[]) {
  const { path, hash } = splitLink(href);
  const file = posix.join(posix.dirname(page.source.file), decodeAddress(path));
  const guesses = [posix.join(page.path, path, '/'), posix.join(page.path, '..', path, '/')];
  const target = pages.find((other) => other.source.file === file || guesses.includes(other.path));
  return `a link to a page starts with / or https://. Did you mean ${quote(target ? target.path + hash : completeLink(href))}?`;
}

/** Checks every link but those of the menus, which are dropped instead. */
export function checkLinks(survey: Survey, test: LinkTester) {
  const { pages, unpublished, preview, files } = survey;

  function check(source: Source, offset: number, href: string) {
    const fault = isInternal(href) ? test(href) : undefined;
    if (fault && !fault.unpublished) source.error(offset, fault.message);
    // Pages that are not public yet may well link to each other.
    else if (fault && !unpublished.has(source.file))
      source.report(preview ? 'warning' : 'error', offset, fault.message);
  }

  for (const page of pages) {
    const { source, body } = page;
    const inText = linksOf(page).flatMap(({ type, url, offset }) =>
      type === 'link' ? { href: url, offset: body?.origin(offset) ?? 0 } : [],
    );
    for (const { href, offset } of [...fieldLinks(page), ...inText]) {
      if (!href) source.error(offset, 'this link has no address. Add one, or remove the link.');
      else if (/^[#?]/.test(href)) check(source, offset, splitLink(page.path).path + href);
      else if (!isRelative(href)) check(source, offset, href);
      else if (!isDownload(href)) source.error(offset, explainRelative(href, page, pages));
    }
  }
  for (const reading of allShared(survey)) {
    for (const { href, offset, path } of fieldLinks(reading)) {
      if (href.startsWith('#') && href !== '#main') {
        reading.source.error(
          offset,
          `this link is not on one page only, so name the page too, such as "/${href}".`,
        );
      } else if (reading !== files.navigation || path[0] === 'action')
        check(reading.source, offset, href);
    }
  }
}
