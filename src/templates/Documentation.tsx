import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Reading } from '../components/reading/Reading';
import { useSite } from '../components/use-site';
import { Tabs } from '../features/documentation/Tabs';
import { RouteHead } from '../shell/RouteHead';
import { introOf } from './intro';
import type { TemplateProps } from './props';

export default function Documentation({
  data,
  location,
}: TemplateProps<Queries.DocumentationQuery>) {
  const { route, landing, allDoc } = data;
  const tabs = allDoc.nodes.map(({ slug, title, contents, html }) => ({
    id: slug,
    title,
    panel: (
      <Reading html={html} contents={contents} name={title}>
        <h2>{title}</h2>
      </Reading>
    ),
  }));

  return (
    <>
      <RouteHead route={route} />
      <PageIntro {...introOf(landing)} />
      <div className="container page-end">
        <Tabs label={useSite().wording.reading.tabs} tabs={tabs} address={location.key} />
      </div>
    </>
  );
}

export const query = graphql`
  query Documentation($route: String!, $entry: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
    }
    landing(id: { eq: $entry }) {
      ...Intro
    }
    allDoc(sort: [{ order: ASC }, { sortName: ASC }]) {
      nodes {
        slug
        title
        html
        contents {
          id
          text
        }
      }
    }
  }
`;
