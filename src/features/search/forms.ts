// Forms of a word that Pagefind does not know to be that word. It indexes each part of `a|b` at one
// position, so the forms go into the text, joined to their word, and results take them out again.
import { plainLetters, termOf } from '../../lib/letters';
import { isIndexed, spaced, termsOf, WORD, wordsOf } from './words';

const JOINT = '|~|';

/** Hebrew joins "and", "that", a preposition and "the" to the front of a word, in that order. */
const HEBREW_PREFIX = /^ו?(כ?ש)?[בכלמ]?ה{0,2}$/;
const SHORTEST_STEM = 3;

/** A term, the same in plain letters, and whatever is left of it after a Hebrew prefix. */
export function formsOf(term: string) {
  const forms = [term, plainLetters(term)];
  for (let cut = 1; cut <= term.length - SHORTEST_STEM && cut <= 6; cut++)
    if (HEBREW_PREFIX.test(term.slice(0, cut))) forms.push(term.slice(cut));
  return forms;
}

/** Hebrew "the forecast" is searched as "forecast", which finds both. */
export const withoutArticle = (term: string) =>
  term.length > SHORTEST_STEM ? term.replace(/^ה/, '') : term;

/** Pagefind parts a token only at ASCII's punctuation, and so misses `audit` in `l’audit`. */
const partsOf = (token: string) =>
  token.split(/[!-/:-@[-`{-~]/).map((part) => termOf(wordsOf(part).join('')));

/** The terms that should find a token, and that Pagefind would not index it by. */
export function addedForms(token: string, language: string) {
  // Most of most sites: ASCII without a capital I.
  if (/^[!-HJ-~]*$/.test(token)) return [];
  const known = partsOf(token);
  // In Turkish, the small letter of I is ı.
  const terms = [token, token.toLocaleLowerCase(language)].flatMap((cased) => [
    ...termsOf(cased),
    ...wordsOf(cased).filter(isIndexed).map(termOf),
  ]);
  const forms = [...new Set(terms.flatMap(formsOf))].filter((form) => !known.includes(form));
  // It does index the whole token, for as long as nothing is joined to that.
  return forms.every((form) => form === known.join('')) ? [] : forms;
}

function joinForms(token: string, language: string) {
  const forms = addedForms(token, language);
  const last = forms.length > 0 && [...token.matchAll(WORD)].at(-1);
  if (!last) return token;
  const end = last.index + last[0].length;
  return token.slice(0, end) + JOINT + forms.join(JOINT) + token.slice(end);
}

/** Pagefind cuts the parts of a token again at these places, and so loses `s3` in `aws-s3`. */
const CUT_AGAIN = /\p{L}\d|\d\p{L}|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u;

/** Each such word follows as a token of its own. The first is found as the start of the whole. */
const cutWords = (token: string) =>
  (CUT_AGAIN.test(token) ? wordsOf(token).slice(1) : [])
    .filter((word) => CUT_AGAIN.test(word))
    .map((word) => ` ${JOINT}${word}`);

/** A text as Pagefind is given it. */
export const withForms = (text: string, language: string) =>
  spaced(text).replace(/\S+/g, (token) => joinForms(token, language) + cutWords(token).join(''));

export const withoutForms = (text: string) => text.replace(/ ?\|~\|[\p{L}\p{M}\p{N}]*/gu, '');
