import { useDeferredValue, useEffect } from 'react';
import { Button } from '../../components/Button';
import { Filters } from '../../components/Filters';
import { Icon } from '../../components/Icon';
import { Notice } from '../../components/Notice';
import { Pagination } from '../../components/Pagination';
import { useSite } from '../../components/use-site';
import { fill } from '../../lib/fill';
import { returnToPlace } from '../boot/places';
import * as styles from './Blog.module.css';
import { matching, noFilter } from './filter';
import { Posts } from './Posts';
import { useBlogFilter } from './use-blog-filter';
import { useBlogIndex } from './use-blog-index';

interface Props {
  listing: Pick<Queries.BlogQuery, 'featured' | 'posts'> & {
    categories: Queries.BlogQuery['allCategory']['nodes'];
  };
  pagination: Queries.Pagination;
}

export function BlogListing({ listing, pagination }: Props) {
  const { reading: words, shell } = useSite().wording;
  const { categories } = listing;
  const { search, category, limit, change, showMore, inputProps } = useBlogFilter(categories);
  // A letter shows at once, and the list follows.
  const filter = { search: useDeferredValue(search), category };
  const filtering = Boolean(filter.search.trim() || category);
  const { posts, failed, retry } = useBlogIndex(listing.posts, filtering);

  const matches = filtering && posts ? matching(posts, filter) : undefined;
  const shown = matches?.length;
  useEffect(() => void (shown && returnToPlace()), [shown]);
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
            inputProps.ref.current?.focus();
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
      const heading = categories.find(({ slug }) => slug === category)?.name ?? words.recent;
      return (
        <Posts
          featured={matches.filter(({ featured }) => featured)}
          posts={others.slice(0, limit)}
          heading={heading}
        >
          {others.length > limit && (
            <Button secondary onClick={showMore}>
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
            {...inputProps}
            type="search"
            name="search"
            placeholder={words.searchPlaceholder}
          />
        </label>
        <Filters
          options={categories.map(({ slug, name }) => ({ value: slug, label: name }))}
          chosen={category}
          onChoose={(category) => change({ search, category })}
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
