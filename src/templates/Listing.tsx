import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import type { PaginationData } from '../components/Pagination';
import { PlaceIndex } from '../components/PlaceIndex';
import type { Listing as Posts, Place } from '../content/views/listings';
import { BlogListing } from '../features/blog/BlogListing';
import { Form } from '../sections/Form';
import { Seo } from '../shell/Seo';
import { introOf } from './intro';
import type { LandingFields, RouteProps } from './route';

type Props = RouteProps<
  { pagination: PaginationData } & (
    { places: Place[] } | (LandingFields & { places: null; listing: Posts })
  )
>;

/** A paginated list: the blog, or an index of countries, cities or industries. */
export default function Listing({ data: { route }, location }: Props) {
  if (route.places) {
    return (
      <>
        <Seo head={route.head} />
        <PageIntro heading={route.title} text={route.description} />
        <PlaceIndex places={route.places} pagination={route.pagination} />
      </>
    );
  }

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
  query Listing($id: String!) {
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
      places {
        name
        description
        path
      }
      pagination {
        page
        pages
        base
      }
    }
  }
`;
