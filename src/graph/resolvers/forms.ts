import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { inLanguage } from '../../lib/language';
import { publishMedia } from '../media';
import type { FormNode } from '../nodes/forms';
import { computed, websiteOf, type Context } from './look-up';

/** Such as `PDF · 1.2 MB`. */
async function describe(path: string, language: string) {
  const { size } = await stat(path);
  const [unit, amount] =
    size < 1e6 ? ['kilobyte', Math.ceil(size / 1e3)] : ['megabyte', size / 1e6];
  const weight = amount.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
  // Without the mark, the number would join the Latin letters and be parted from its unit.
  const dot = inLanguage(language)?.dir === 'rtl' ? '\u200f · ' : ' · ';
  return [extname(path).slice(1).toUpperCase(), weight].filter(Boolean).join(dot);
}

/** What stands in place of a form that has been sent, if anything does. */
async function screen({ joined, success, assets: [file] }: FormNode, context: Context) {
  if (!file) return joined;
  const { wording, language } = websiteOf(context);
  // A link is given its path prefix where it is shown.
  const { src } = await publishMedia(file, '');
  return {
    heading: success,
    text: await describe(file.path, language),
    action: { label: wording.reading.download, href: src },
    isDownload: true,
  };
}

export const formResolvers = { screen: computed('FormScreen', screen) };
