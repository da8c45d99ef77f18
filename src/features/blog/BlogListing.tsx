import { useState } from 'react';
import { Button } from '../../components/Button';
import { Filters } from '../../components/Filters';
import { Icon } from '../../components/Icon';
import { Notice } from '../../components/Notice';
import { Pagination } from '../../components/Pagination';
import { useSite } from '../../components/use-site';
import { fill } from '../../lib/fill';
import { pagePath } from '../../lib/page-path';
import * as styles from './Blog.module.css';
import { matching, noFilter } from './filter';
import { Posts } from './Posts';
import { useBlogFilter, useBlogIndex } from './use-blog-filter';

const MATCHES_AT_ONCE = 24;

interface Props {
  listing: Pick<Queries.BlogQuery, 'featured' | 'posts'> & {
    categories: Queries.BlogQuery['allCategory']['nodes'];
  };
  pagination: Queries.Pagination;
  /** The query of the address. */
  query: string;
}

export function BlogListing({ listing, pagination, query }: Props) {
  const { reading: words, shell } = useSite().wording;
  const { categories } = listing;
  const { input, filter, change } = useBlogFilter(
    pagePath(pagination.base, pagination.page),
    query,
    categories,
  );
  const filtering = Boolean(filter.search.trim() || filter.category);
  const { posts, failed, retry } = useBlogIndex(filtering);
  const [limit, setLimit] = useState(MATCHES_AT_ONCE);

  const matches = filtering && posts ? matching(posts, filter) : undefined;
  const others = matches?.filter(({ featured }) => !featured) ?? [];

  const notice = (message: string, label?: string, onClick?: () => void) => (
    <Notice>
      <Icon name="search" size={32} />
      <p className="lead">{message}</p>
      {label && (
        <Button
          secondary
          onClick={() => {
            onClick?.();
            input.current?.focus();
          }}
        >
          {label}
        </Button>
      )}
    </Notice>
  );

  function results() {
    if (filtering && failed) return notice(words.searchFailed, words.retry, retry);
    if (matches?.length === 0)
      return notice(words.empty, words.clearFilters, () => change(noFilter));
    if (matches) {
      const heading = categories.find(({ slug }) => slug === filter.category)?.name ?? words.recent;
      return (
        <Posts
          featured={matches.filter(({ featured }) => featured)}
          posts={others.slice(0, limit)}
          heading={heading}
        >
          {others.length > limit && (
            <Button secondary onClick={() => setLimit(limit + MATCHES_AT_ONCE)}>
              {words.showMore}
            </Button>
          )}
        </Posts>
      );
    }
    if (listing.featured.length + listing.posts.length === 0) return notice(words.noPosts);
    return (
      <Posts {...listing} heading={words.recent}>
        <Pagination {...pagination} />
      </Posts>
    );
  }

  return (
    <div className="container">
      <div className={`${styles.controls} needs-js no-print`}>
        <label className={styles.search}>
          <span className="small">{words.searchLabel}</span>
          <input
            ref={input}
            type="search"
            name="search"
            placeholder={words.searchPlaceholder}
            onChange={({ target }) => change({ ...filter, search: target.value }, true)}
          />
        </label>
        <Filters
          options={categories.map(({ slug, name }) => ({ value: slug, label: name }))}
          chosen={filter.category}
          onChoose={(category) => change({ search: input.current?.value ?? '', category })}
        />
      </div>
      <p className="visually-hidden" role="status">
        {matches && fill(shell.shown, { count: matches.length })}
      </p>
      <div className={styles.results} aria-busy={filtering && !posts && !failed}>
        {results()}
      </div>
    </div>
  );
}
