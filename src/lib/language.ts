const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

/** The attributes of an element that is in this language. */
export const inLanguage = (lang?: string | null) =>
  lang ? ({ lang, dir: RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr' } as const) : undefined;

/** A language among those of the site, of which the first is the source. */
export interface Languages {
  language: string;
  languages: readonly string[];
}

/** What goes before each address in a language: `/de`, or nothing in the source's. */
export const baseOf = ({ language, languages }: Languages) =>
  language === languages[0] ? '' : `/${language}`;

/** The language of a page of this site, where that is not the one being read. */
export function otherLanguage(path: string, { language, languages }: Languages) {
  const target = languages.find((code) => path.startsWith(`/${code}/`)) ?? languages[0];
  return target === language ? undefined : target;
}
