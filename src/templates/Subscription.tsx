import { graphql, type PageProps } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import type { PageHead } from '../seo/heads';
import { Seo } from '../seo/Seo';

interface Data {
  route: { head: PageHead; title: string; description: string };
}

export default function Subscription({ data: { route } }: PageProps<Data>) {
  return (
    <>
      <Seo head={route.head} />
      <PageIntro heading={route.title} text={route.description} />
    </>
  );
}

export const query = graphql`
  query Subscription($id: String!) {
    route(id: { eq: $id }) {
      head
      title
      description
    }
  }
`;
