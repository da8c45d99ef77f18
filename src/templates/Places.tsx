import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { PlaceIndex } from '../components/PlaceIndex';
import { RouteHead } from '../shell/RouteHead';
import type { TemplateProps } from './props';

/** An index of countries, cities or industries. */
export default function Places({ data: { route, places } }: TemplateProps<Queries.PlacesQuery>) {
  return (
    <>
      <RouteHead route={route} />
      <PageIntro heading={route.title} text={route.description} />
      <PlaceIndex places={places} pagination={route.pagination} />
    </>
  );
}

export const query = graphql`
  query Places($route: String!, $listed: [String!]!) {
    route(id: { eq: $route }) {
      ...RouteHead
      pagination {
        page
        pages
        base
      }
    }
    places: placesById(ids: $listed) {
      name
      description
      path
    }
  }
`;
