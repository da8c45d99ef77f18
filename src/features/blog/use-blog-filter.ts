import { navigate, withPrefix } from 'gatsby';
import { startTransition, useEffect, useRef, useState } from 'react';
import { BLOG_INDEX } from '../../lib/addresses';
import type { IndexedPost } from '../../publish/blog-index';
import { noFilter, readFilter, writeFilter, type Filter } from './filter';

/** Safari allows only 100 history changes in 10 seconds, so the address waits for a pause in typing. */
const TYPING_MS = 300;

/** The blog's search and category, kept in the address so that Back and sharing work. */
export function useBlogFilter(
  path: string,
  query: string,
  categories: readonly { slug: string }[],
) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>();
  const written = useRef<string>();
  const [filter, setFilter] = useState(noFilter);

  useEffect(() => {
    if (query === written.current || !input.current) return;
    const fromAddress = readFilter(
      query,
      categories.map(({ slug }) => slug),
    );
    // Text typed before hydration wins over the address.
    const search = (written.current === undefined && input.current.value) || fromAddress.search;
    clearTimeout(timer.current);
    written.current = query;
    input.current.value = search;
    setFilter({ ...fromAddress, search });
  }, [query, categories]);

  useEffect(() => () => clearTimeout(timer.current), []);

  function change(next: Filter, typing = false) {
    // A letter shows at once, and the list follows.
    if (typing) startTransition(() => setFilter(next));
    else setFilter(next);
    if (input.current && !typing) input.current.value = next.search;
    const write = () => {
      // One search is one step of history, however many letters it has.
      const replace = typing && new URLSearchParams(written.current).has('q');
      written.current = writeFilter(next);
      void navigate(path + written.current, { replace, state: { quiet: true } });
    };
    clearTimeout(timer.current);
    if (typing) timer.current = window.setTimeout(write, TYPING_MS);
    else write();
  }

  return { input, filter, change };
}

/** Every post, fetched the first time that it is needed. */
export function useBlogIndex(needed: boolean) {
  const [posts, setPosts] = useState<IndexedPost[]>();
  const [failed, setFailed] = useState(false);
  const missing = needed && !posts && !failed;

  useEffect(() => {
    if (!missing) return;
    fetch(withPrefix(BLOG_INDEX))
      .then((response) => response.json() as Promise<IndexedPost[]>)
      .then(setPosts, () => setFailed(true));
  }, [missing]);

  return { posts, failed, retry: () => setFailed(false) };
}
