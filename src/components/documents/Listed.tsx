import { graphql } from 'gatsby';
import { Pagination } from '../Pagination';
import { useSite } from '../use-site';
import { Log } from './Log';
import { Teasers } from './Teasers';

/** One page of a list of documents. A collection's is plain, unless it has pictures to show. */
export function Listed({ listed, pagination, feed }: Queries.ListedFragment) {
  const { reading, shell } = useSite().wording;
  return (
    <div className="container page-end">
      {!listed?.length ? (
        <p className="lead">{shell.comingSoon}</p>
      ) : feed && !listed.some(({ image }) => image) ? (
        <Log documents={listed} />
      ) : (
        <Teasers
          documents={listed}
          large={listed.length < 3 || undefined}
          action={reading.readMore}
          Heading="h2"
        />
      )}
      {pagination && <Pagination {...pagination} />}
    </div>
  );
}

export const fragment = graphql`
  fragment Listed on Route {
    feed
    listed {
      ...Teaser
    }
    pagination {
      page
      pages
      base
    }
  }
`;
