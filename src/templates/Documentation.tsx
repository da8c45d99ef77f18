import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Body } from '../components/documents/Body';
import { useSite } from '../components/use-site';
import { Tabs } from '../features/documentation/Tabs';
import { inLanguage } from '../lib/language';
import { RouteHead } from '../shell/RouteHead';
import { introOf } from './intro';
import type { TemplateProps } from './props';

export default function Documentation({
  data,
  location,
}: TemplateProps<Queries.DocumentationQuery>) {
  const { route, landing, docs } = data;
  const tabs = docs.map(({ slug, language, title, contents, html }) => {
    const marks = inLanguage(language === route.language ? undefined : language);
    return {
      id: slug,
      title: <span {...marks}>{title}</span>,
      panel: (
        <div {...marks}>
          <Body html={html} contents={contents} name={title}>
            <h2>{title}</h2>
          </Body>
        </div>
      ),
    };
  });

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
  query Documentation($route: String!, $entry: String!, $listed: [String!]!) {
    route(id: { eq: $route }) {
      ...RouteHead
    }
    landing(id: { eq: $entry }) {
      ...Intro
    }
    docs: documentsById(ids: $listed) {
      slug
      language
      title
      html
      contents {
        id
        text
      }
    }
  }
`;
