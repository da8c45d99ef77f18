import { stemmer } from 'stemmer';

/** A word. Scripts that are written without spaces are matched a character at a time. */
export const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** A word without case, accents or Arabic vowel marks, so that `sao` finds `São`. */
export const termOf = (word: string) =>
  word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u065f]/g, '')
    .toLowerCase();

/** A word's term and its English stem, so that `scope` finds `scoping`. */
export const formsOf = (word: string) => [...new Set([termOf(word), stemmer(termOf(word))])];
