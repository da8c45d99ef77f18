import { memoise } from '../lib/memoise';
import type { Outcome } from './read/source';
import { quote } from './read/suggest';

/** The language of a site that names none. */
export const DEFAULT_LANGUAGE = 'en';

const knows = (type: 'language' | 'region', code: string) =>
  new Intl.DisplayNames(DEFAULT_LANGUAGE, { type, fallback: 'none' }).of(code) !== undefined;

/** `pt_BR` and `pt-br` are one code. */
export const foldCode = (typed: string) => typed.trim().toLowerCase().replaceAll('_', '-');

/** A code without its script and region. */
export const bareCode = (code: string) => code.replace(/-.*/, '');

/** A language with an optional script and region, as a lower-case code. */
export const parseLanguage = memoise((typed): Outcome<string> => {
  const code = foldCode(typed);
  const [, language = '', region = ''] =
    /^([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?$/.exec(code) ?? [];
  if (!language || !knows('language', language))
    return { problem: `${quote(typed)} is not a language code. Use one such as de or pt-br.` };
  // Search engines take only a region's standard code: gb, and not uk.
  const standard = new Intl.Locale(code).region?.toLowerCase() ?? '';
  if (region && standard !== region)
    return {
      problem: `${quote(typed)} is not a language code. Did you mean "${code.slice(0, -region.length)}${standard}"?`,
    };
  if (region && !knows('region', region.toUpperCase()))
    return {
      problem: `${quote(typed)} is not a language code, since no country has the code ${region}. Use one such as ${language} or pt-br.`,
    };
  return { value: code };
});

/** What a language calls itself. */
export const nameOfLanguage = memoise((code) =>
  String(
    new Intl.DisplayNames(code, { type: 'language', languageDisplay: 'standard' }).of(code),
  ).replace(/^./u, (first) => first.toLocaleUpperCase(code)),
);
