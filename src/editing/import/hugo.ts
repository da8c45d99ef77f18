import { readArguments, replaceHighlights, replaceTag, safeAddress } from './embeds';
import type { Note } from './fields';
import { textAt, type Values } from './values';

const highlight =
  /([ \t]{0,12})\{\{[<%]\s*highlight\s+"?([^\n}]*)\}\}([^]*?)\{\{[<%]\s*\/\s*highlight\s*[>%]\}\}/g;
const shortcode = /\{\{[<%]\s*(\/?)\s*(\w[\w./-]*)([^]{0,2000}?)\/?[>%]\}\}/g;
const reference = /\{\{[<%]\s*(?:rel)?ref\s([^{}]*?)[>%]\}\}/g;

export const convertHugoBlocks = (text: string, note: Note) =>
  replaceHighlights(text, highlight, note);

export const convertShortcodes = (text: string, scope: Values, note: Note) =>
  text
    .replace(reference, (_, rest: string) => {
      const values = readArguments(rest);
      return safeAddress(values.get('path') ?? values.get('0') ?? '');
    })
    .replace(shortcode, (whole, closing: string, name: string, rest: string) => {
      if (closing) return '';
      const values = readArguments(rest);
      const key = values.get('0');
      const value = name === 'param' && textAt(scope, `page.${key}`, `site.params.${key}`);
      return value || replaceTag(whole, name, values, note);
    });

/** `{{</* name *\/>}}` is how a post shows a shortcode without running it. */
export const unescapeShortcodes = (text: string) =>
  text.replace(/(\{\{[<%])\/\*([^]{0,2000}?)\*\/([>%]\}\})/g, '$1$2$3');
