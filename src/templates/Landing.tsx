import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Sections } from '../sections/Sections';
import { Seo } from '../shell/Seo';
import type { LandingFields, RouteProps } from './route';

export default function Landing({ data: { route } }: RouteProps<LandingFields>) {
  const { sections } = route.landing;
  return (
    <>
      <Seo head={route.head} />
      {sections[0]?.type !== 'hero' && <PageIntro heading={route.title} text={route.description} />}
      <Sections sections={sections} />
    </>
  );
}

export const query = graphql`
  query Landing($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      landing {
        sections
      }
    }
  }
`;
