import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Sections } from '../sections/Sections';
import { RouteHead } from '../shell/RouteHead';
import type { TemplateProps } from './props';

export default function Landing({ data }: TemplateProps<Queries.LandingQuery>) {
  const { route, landing } = data;
  const { sections } = landing;
  return (
    <>
      <RouteHead route={route} />
      {sections[0]?.__typename !== 'HeroSection' && (
        <PageIntro heading={route.title} text={route.description} />
      )}
      <Sections sections={sections} />
    </>
  );
}

export const query = graphql`
  query Landing($route: String!, $entry: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
    }
    landing(id: { eq: $entry }) {
      sections {
        ...AnySection
      }
    }
  }
`;
