import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Reading } from '../components/reading/Reading';
import { useSite } from '../components/use-site';
import { Tabs } from '../features/documentation/Tabs';
import { Seo } from '../shell/Seo';
import { introOf } from './intro';
import type { DocumentFields, LandingFields, RouteProps } from './route';

type Props = RouteProps<
  LandingFields & { tabs: DocumentFields<'slug' | 'card' | 'contents'>[] | null }
>;

export default function Documentation({ data: { route }, location }: Props) {
  const tabs = (route.tabs ?? []).map(({ slug, card, contents, body }) => ({
    id: slug,
    title: card.title,
    panel: (
      <Reading html={body.html} contents={contents} name={card.title}>
        <h2>{card.title}</h2>
      </Reading>
    ),
  }));

  return (
    <>
      <Seo head={route.head} />
      <PageIntro {...introOf(route)} />
      <div className="container page-end">
        <Tabs label={useSite().wording.reading.tabs} tabs={tabs} address={location.key} />
      </div>
    </>
  );
}

export const query = graphql`
  query Documentation($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      landing {
        sections
      }
      tabs {
        slug
        card
        contents {
          id
          text
        }
        body {
          html
        }
      }
    }
  }
`;
