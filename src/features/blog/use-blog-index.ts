import { withPrefix } from 'gatsby';
import { useEffect, useState } from 'react';
import { useSite } from '../../components/use-site';
import { BLOG_INDEX } from '../../lib/addresses';
import { baseOf } from '../../lib/language';
import type { IndexedPost } from '../../publish/blog-index';

/** Kept for as long as the router keeps the listing's own data, so that Back shows the matches at once. */
const fetched = new WeakMap<object, IndexedPost[]>();

/** Every post, fetched the first time that it is needed. */
export function useBlogIndex(listing: object, needed: boolean) {
  const [posts, setPosts] = useState(fetched.get(listing));
  const [failed, setFailed] = useState(false);
  const base = baseOf(useSite());
  const missing = needed && !posts && !failed;

  useEffect(() => {
    if (!missing) return;
    fetch(withPrefix(base + BLOG_INDEX))
      .then((response) => response.json() as Promise<IndexedPost[]>)
      .then(
        (index) => {
          fetched.set(listing, index);
          setPosts(index);
        },
        () => setFailed(true),
      );
  }, [listing, missing, base]);

  return { posts, failed, retry: () => setFailed(false) };
}
