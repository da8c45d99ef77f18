import { HIGHLIGHT } from '../../lib/addresses';
import { termOf } from '../../lib/letters';
import { withoutForms } from './forms';
import type { Anchor, Fragment } from './pagefind';
import { isIndexed, TOP_ID, unspaced, wordsOf } from './words';

/** In words: of a snippet, and of what it shows before the match. */
const SNIPPET = { length: 24, before: 6 };
const MOST_MARKED = 12;

export interface Hit {
  /** Of the page, or of the tab or the plans on it. */
  path: string;
  href: string;
  kind: string;
  title: string;
  /** Of the passage that matched, unless that is the top of the page. */
  heading?: string;
  snippet: string;
  /** The words that matched, as the page has them. */
  terms: string[];
}

const lengthOf = (heading: Anchor) => heading.text.split(' ').length;

/** The start of a word stands for all its forms. */
const answers = (term: string, typed: string) => term.startsWith(typed.slice(0, 3));

/** Pagefind gives the place of a whole token, and of an address only some words were asked for. */
function termsAt(words: string[], locations: number[], query: string[]) {
  const matched = locations.flatMap((at) => {
    const terms = wordsOf(words[at] ?? '')
      .filter(isIndexed)
      .map(termOf);
    const asked = terms.filter((term) => query.some((typed) => answers(term, typed)));
    return asked.length > 0 ? asked : terms;
  });
  return [...new Set(matched)];
}

/** The passage that has most of the query's words, and of those the one where they weigh most. */
function bestPassage({ sub_results }: Fragment, words: string[], query: string[]) {
  const rated = sub_results.map(({ anchor, weighted_locations: matches }) => {
    const locations = matches.map(({ location }) => location);
    const terms = termsAt(words, locations, query);
    const found = query.filter((typed) => terms.some((term) => answers(term, typed)));
    // Beyond its title, the top holds a summary and keywords that the page may not show.
    const unseen = anchor?.id === TOP_ID && Math.min(...locations) >= lengthOf(anchor);
    const weight = unseen ? 0 : matches.reduce((sum, match) => sum + match.balanced_score, 0);
    return { anchor, locations, found: found.length, weight };
  });
  return rated.sort((a, b) => b.found - a.found || b.weight - a.weight)[0];
}

/** The text of a passage around its first match, or from its start. */
function snippetOf(words: string[], anchors: Anchor[], heading: Anchor, locations: number[]) {
  const start = heading.location + lengthOf(heading);
  const end = anchors.find(({ location }) => location >= start)?.location ?? words.length;
  const match = locations.find((location) => start <= location && location < end) ?? start;
  const early = match - start < SNIPPET.length - SNIPPET.before;
  const from = early
    ? start
    : Math.max(start, Math.min(match - SNIPPET.before, end - SNIPPET.length));
  const to = Math.min(from + SNIPPET.length, end);
  const text = unspaced(withoutForms(words.slice(from, to).join(' ')).trim());
  return (from > start ? '…' : '') + (to < end ? text.replace(/[.,]?$/, '…') : text);
}

/** What to show of a page that Pagefind found, and where it should open. */
export function hitOf(fragment: Fragment, query: string[]): Hit {
  const { content, anchors, filters } = fragment;
  const label = decodeURIComponent(filters.label[0]);
  const { path, kind, title } = JSON.parse(label) as Record<'path' | 'kind' | 'title', string>;
  const tokens = content.split(' ');
  // A token that was added for the index alone is marked by its form, and is no part of a snippet.
  const words = tokens.map((token) => withoutForms(token) || token);
  const { anchor = anchors[0], locations = [] } = bestPassage(fragment, tokens, query) ?? {};
  const terms = termsAt(words, locations, query);
  const section = anchor?.id === TOP_ID ? undefined : anchor;

  const [page, ownHash] = path.split('#');
  const hash = section?.id ?? ownHash;
  const search = new URLSearchParams({ [HIGHLIGHT]: terms.slice(0, MOST_MARKED).join(' ') });
  return {
    path,
    href: `${page}?${search}${hash ? `#${hash}` : ''}`,
    kind,
    title,
    heading: section && unspaced(withoutForms(section.text)),
    snippet: anchor ? snippetOf(words, anchors, anchor, locations) : '',
    terms: termsAt(words, fragment.locations, query),
  };
}
