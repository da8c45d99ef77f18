import { useCallback, useEffect, useRef, useState, type ChangeEvent } from 'react';
import { useQuery } from '../../lib/use-query';
import type { Filter } from './filter';

/** Safari allows only 100 history changes in 10 seconds, so the address waits for a pause in typing. */
const TYPING_MS = 300;

const MATCHES_AT_ONCE = 24;

/** The blog's search, category and length, kept in the address so that Back and sharing work. */
export function useBlogFilter(categories: readonly { slug: string }[]) {
  const input = useRef<HTMLInputElement>(null);
  const [query, changeQuery] = useQuery();
  // What is in the search box, until it is in the address.
  const [typed, setTyped] = useState<string>();

  const search = typed ?? query.get('q') ?? '';
  // An unknown category, and `all`, both mean every category.
  const category = categories.find(({ slug }) => slug === query.get('category'))?.slug ?? '';
  const limit = Number(query.get('show')) || MATCHES_AT_ONCE;

  const change = useCallback(
    ({ search, category }: Filter) => {
      changeQuery({ q: search, category, show: '' });
      setTyped(undefined);
    },
    [changeQuery],
  );

  useEffect(() => {
    // Text typed before hydration wins over the address.
    const box = input.current;
    if (box && box.value !== box.defaultValue) setTyped(box.value);
  }, []);

  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(change, TYPING_MS, { search: typed, category });
    return () => clearTimeout(timer);
  }, [typed, category, change]);

  return {
    search,
    category,
    limit,
    change,
    showMore: useCallback(
      () => changeQuery({ show: String(limit + MATCHES_AT_ONCE) }),
      [changeQuery, limit],
    ),
    inputProps: {
      ref: input,
      value: search,
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setTyped(target.value),
      // A result may be opened before the pause is over.
      onBlur: () => typed === undefined || change({ search, category }),
    },
  };
}
