import { decodeAddress } from '../content/read/addresses';
import { codeOf, stemOf, syntaxOf } from '../content/read/discover';
import { pageKinds } from '../content/kinds';
import { EDITOR_PATH } from '../lib/staff';
import { foldersOf, pathOfSingle, placeOfSingle } from './collections';
import { singleTypes } from './file-types';
import type { Setup } from './setup';

/** The address of a file's form, within the editor. */
function formOf(path: string, setup: Setup) {
  const language = setup.languages.slice(1).find((code) => code === codeOf(stemOf(path)));
  const file = language ? path.replace(/\.[^.]+(?=\.\w+$)/, '') : path;
  const single = Object.keys(singleTypes).find((name) => pathOfSingle(name, setup) === file);
  const [, folder, entry] = /^content\/([^/]+)\/(.+)\.\w+$/.exec(file) ?? [];
  const collection = foldersOf(setup).find(
    (one) => one.folder === folder && pageKinds[one.kind].syntax === syntaxOf(file),
  );
  const place = single ? placeOfSingle(single) : collection && [collection.name, entry];
  return (
    place &&
    `#/collections/${place[0]}/entries/${place[1]}${language ? `?_locale=${language}` : ''}`
  );
}

/**
 * Where the editor's own address leads: `?page=/pricing/` to the form of that page, and
 * `?show=content/pages/pricing.yaml` back to the page. Only the site knows which belong together.
 */
export function destinationOf({ pathname, searchParams }: URL, setup: Setup) {
  const [page, show] = [searchParams.get('page'), searchParams.get('show')];
  if (page !== null) {
    const path = decodeAddress(page);
    const file = setup.pages[path] ?? setup.pages[path.replace(/\/?(#.*)?$/, '/')] ?? '';
    return pathname + (formOf(file, setup) ?? '');
  }
  if (show === null) return undefined;
  const file = show.replace(/\/+/g, '/');
  const address = Object.keys(setup.pages).find((path) => setup.pages[path] === file) ?? '/';
  return pathname.replace(new RegExp(`${EDITOR_PATH}$`), '') + address;
}
