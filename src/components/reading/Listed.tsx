import { graphql } from 'gatsby';
import { Pagination } from '../Pagination';
import { useSite } from '../use-site';
import { Teasers } from './Teasers';

/** One page of a list of documents. */
export function Listed({ listed, pagination }: Queries.ListedFragment) {
  const { reading, shell } = useSite().wording;
  return (
    <div className="container page-end">
      {listed?.length ? (
        <Teasers documents={listed} action={reading.readMore} Heading="h2" />
      ) : (
        <p className="lead">{shell.comingSoon}</p>
      )}
      {pagination && <Pagination {...pagination} />}
    </div>
  );
}

export const fragment = graphql`
  fragment Listed on Route {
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
