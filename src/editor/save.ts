import { UserError } from '../lib/user-error';
import { errorsIn } from './check';
import { inLanguage, pathOfSingle } from './collections';
import { saveFile, OPENED, type FileType } from './file';
import { singleTypes } from './file-types';
import { placeInForm } from './forms/place';
import type { Form } from './forms/to-form';
import type { Setup } from './setup';
import { storedTexts, type Texts } from './stored';
import { saveTranslation } from './translation';

interface Saving {
  /** As `npm run check -- --as` names it. */
  kind: string;
  type: FileType;
  path: string;
  form: Form;
  translations: { language: string; form: Form }[];
}

const inEnglish = (code: string) => new Intl.DisplayNames('en', { type: 'language' }).of(code);

/** The texts to save. If the check would refuse one, this throws what the check would say. */
export async function checkedTexts({ kind, type, path, form, translations }: Saving, setup: Setup) {
  const shared = Object.keys(singleTypes).map((name) => pathOfSingle(name, setup));
  const others = translations.map((one) => ({ ...one, file: inLanguage(path, one.language) }));
  const stored = await storedTexts([...shared, path, ...others.map(({ file }) => file)], setup);
  // Sveltia reads a folder once, and a text editor may have written to it since. GitHub has git for that.
  const current: Texts = setup.repository ? {} : stored;

  const source = { form, text: saveFile(form, type, current[path]) };
  const texts = { [path]: source.text };
  for (const { file, form } of others)
    texts[file] = saveTranslation(form, { type, source, current: current[file] });

  const changed = others.filter(({ file, form }) => texts[file]?.trim() !== form[OPENED]);
  const errors = [{ file: path, language: '' }, ...changed].flatMap(({ file, language }) =>
    errorsIn(kind, file, { ...stored, ...texts }).map((error) => {
      const place = error.file === file ? placeInForm(error, texts[file] ?? '', type) : error.file;
      const where = [language && inEnglish(language), place].filter(Boolean).join(' › ');
      return where ? `${where}: ${error.message}` : error.message;
    }),
  );
  if (errors.length > 0) throw new UserError(errors.join('\n\n'));
  return texts;
}
