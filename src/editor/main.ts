import CMS, { type ApiEntry, type CmsConfig } from '@sveltia/cms';
import { UserError } from '../lib/user-error';
import { configure, foldersOf, inLanguage, pathOfSingle } from './collections';
import { openFile, saveFile, type FileType } from './file';
import { pageTypes, singleTypes } from './file-types';
import type { Form } from './forms/to-form';
import { destinationOf } from './links';
import { checkedTexts } from './save';
import type { Setup } from './setup';

const setup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as Setup;

function registerFormat(name: string, type: FileType) {
  CMS.registerCustomFormat(name, type.syntax === 'yaml' ? 'yaml' : 'md', {
    fromFile: (text) => openFile(text, type),
    toFile: (form: Form) => saveFile(form, type),
  });
}

function fileAt(collection: string, path: string) {
  const single = Object.entries(singleTypes).find(([name]) => pathOfSingle(name, setup) === path);
  if (single) return { kind: single[0], type: single[1] };
  const { kind = 'item' } = foldersOf(setup).find(({ name }) => name === collection) ?? {};
  return { kind: collection, type: pageTypes[kind] };
}

/** Sveltia shows the cause of an error with this message, and hides that of any other. */
function refusal(cause: unknown) {
  return cause instanceof UserError ? new Error('saving_failed', { cause }) : cause;
}

function start() {
  for (const [kind, type] of Object.entries(pageTypes)) registerFormat(kind, type);
  for (const [name, type] of Object.entries(singleTypes)) registerFormat(`file:${name}`, type);

  CMS.registerEventListener({
    name: 'preSave',
    async handler({ entry }) {
      const { collection, path, data, i18n } = entry.toJS() as ApiEntry;
      const file = fileAt(collection, path);
      const translations = Object.entries<{ data?: Form }>(i18n).flatMap(([language, { data }]) =>
        data && Object.keys(data).length > 0 ? { language, form: data } : [],
      );
      const saving = { ...file, path, form: data, translations };
      const texts = await checkedTexts(saving, setup).catch((error) => {
        throw refusal(error);
      });
      // The next save then starts from this one.
      const reopened = (language?: string) =>
        openFile(texts[inLanguage(path, language)] ?? '', file.type);
      const others = translations.map(({ language }) => [language, { data: reopened(language) }]);
      return entry.set('data', reopened()).set('i18n', Object.fromEntries(others));
    },
  });
  // As JSON, since Sveltia skips its check of a configuration that has an undefined in it.
  void CMS.init({ config: JSON.parse(JSON.stringify(configure(setup))) as CmsConfig });
}

const here = new URL(location.href);
const destination = destinationOf(here, setup);
if (here.searchParams.has('show') && destination) location.replace(destination);
else if (setup.home && new URL(setup.home).origin !== here.origin)
  location.replace(setup.home + here.search + here.hash);
else {
  if (destination) history.replaceState(null, '', destination);
  start();
}
