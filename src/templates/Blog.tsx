import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import type { PaginationData } from '../components/Pagination';
import type { Listing } from '../content/views/listings';
import { BlogListing } from '../features/blog/BlogListing';
import { Form } from '../sections/Form';
import { Seo } from '../seo/Seo';
import { introOf } from './intro';
import type { LandingFields, RouteProps } from './route';

type Props = RouteProps<LandingFields & { listing: Listing; pagination: PaginationData }>;

export default function Blog({ data: { route }, location }: Props) {
  const form = route.landing.sections.find((section) => section.type === 'form');
  return (
    <>
      <Seo head={route.head} />
      <PageIntro {...introOf(route)} />
      <BlogListing listing={route.listing} pagination={route.pagination} query={location.search} />
      {form && <Form {...form} />}
    </>
  );
}

export const query = graphql`
  query Blog($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      landing {
        sections
      }
      listing {
        featured
        cards
        categories {
          slug
          name
        }
      }
      pagination {
        page
        pages
        base
      }
    }
  }
`;
