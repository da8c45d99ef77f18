import { useDeferredValue } from 'react';
import { Filters } from '../../components/Filters';
import { Icon } from '../../components/Icon';
import { Notice } from '../../components/Notice';
import { useSite } from '../../components/use-site';
import * as styles from './Blog.module.css';
import { Matches, type Listing } from './Matches';
import { useBlogFilter } from './use-blog-filter';

export function BlogListing(listing: Listing) {
  const words = useSite().wording.reading;
  const { categories } = listing;
  const { search, category, limit, change, showMore, inputProps } = useBlogFilter(categories);
  // A letter or a pressed button shows at once, and the list follows.
  const following = { search: useDeferredValue(search), category: useDeferredValue(category) };

  if (listing.featured.length + listing.posts.length === 0)
    return (
      <Notice>
        <Icon name="file" size={32} />
        <p className="lead">{words.noPosts}</p>
      </Notice>
    );

  return (
    <div className="container page-end">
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
        {categories.length > 0 && (
          <Filters
            options={categories.map(({ slug, name }) => ({ value: slug, label: name }))}
            chosen={category}
            onChoose={(category) => change({ search, category })}
          />
        )}
      </div>
      <Matches
        {...listing}
        {...following}
        limit={limit}
        field={inputProps.ref}
        onChange={change}
        onMore={showMore}
      />
    </div>
  );
}
