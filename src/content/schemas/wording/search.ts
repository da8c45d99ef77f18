import { counted, group, text } from '../fields';
import { forBuild } from '../hints';

export const searchWording = group(
  {
    open: text('The search button in the header.').default('Search'),
    shortcut: text('The keys shown on that button. Ctrl-K and Cmd-K both open the search.').default(
      'Ctrl K',
    ),
    field: text('The label of the search field.').default('Search the site'),
    close: text('The button that closes the search.').default('Close search'),
    hint: text('Shown before anything is typed.').default('Search every page of this site.'),
    loading: text('Shown while the search loads.').default('Loading search…'),
    failed: text('Shown when the search could not be loaded.').default(
      'Search could not be loaded. Check your connection and try again.',
    ),
    retry: text('The button that loads it again.').default('Try again'),
    empty: text('Shown when nothing matches. {query} is what was typed.').default(
      'Nothing found for “{query}”. Try fewer or different words.',
    ),
    one: text('Shown for a single result.').default('1 result'),
    many: counted('Shown for several results. {count} is their number.').default('{count} results'),
    best: counted(
      'Shown when only some results are listed. {shown} and {count} are numbers.',
    ).default('The best {shown} of {count} results'),
    results: text('What screen readers call the list of results.').default('Search results'),
    planKeywords: forBuild(
      text('Words that find every plan.').default('plan, price, pricing, cost'),
    ),
  },
  'The labels of the site search.',
);
