import { group, text } from '../fields';

export const searchWording = group(
  {
    open: text('The search button in the header.'),
    shortcut: text('The keys shown on that button. Ctrl-K and Cmd-K both open the search.'),
    field: text('The label of the search field.'),
    close: text('The button that closes the search.'),
    hint: text('Shown before anything is typed.'),
    loading: text('Shown while the search loads.'),
    failed: text('Shown when the search could not be loaded.'),
    retry: text('The button that loads it again.'),
    empty: text('Shown when nothing matches. {query} is what was typed.'),
    one: text('Shown for a single result.'),
    many: text('Shown for several results. {count} is their number.'),
    best: text('Shown when only some results are listed. {shown} and {count} are numbers.'),
    results: text('What screen readers call the list of results.'),
    planKeywords: text('Words that find every plan.').default('plan, price, pricing, cost'),
  },
  'The labels of the site search.',
);
