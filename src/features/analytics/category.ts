import { useInsertionEffect } from 'react';

type Rules = readonly Queries.PageCategory[];

let rules: Rules = [];

/** Hands over the site's rules. An ordinary effect would run after the first view is counted. */
export function useCategories(given: Rules) {
  useInsertionEffect(() => void (rules = given), [given]);
}

/** The first rule that matches a whole word of the path wins. One without a word matches all. */
export const categoryOf = (path: string) =>
  rules.find(({ word }) => !word || new RegExp(`\\b${word}\\b`).test(path))?.name;
