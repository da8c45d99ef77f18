import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Breadcrumbs } from '../components/reading/Breadcrumbs';
import { Byline } from '../components/reading/Byline';
import { DocumentCards } from '../components/reading/DocumentCards';
import { DownloadButton } from '../components/reading/DownloadButton';
import { Preface } from '../components/reading/Preface';
import { Reading } from '../components/reading/Reading';
import { Illustrative } from '../components/Illustrative';
import { Tag } from '../components/Tag';
import { useSite } from '../components/use-site';
import type { Link } from '../content/schemas/fields';
import { fill } from '../lib/fill';
import { Section } from '../sections/Section';
import { Seo } from '../shell/Seo';
import type { DocumentFields, RouteProps } from './route';

type Props = RouteProps<{
  trail: Link[];
  document: DocumentFields<
    'card' | 'intro' | 'imageAlt' | 'updated' | 'sample' | 'contents' | 'related'
  >;
}>;

export default function Article({ data: { route } }: Props) {
  const words = useSite().wording.reading;
  const { card, intro, updated, related, contents, body } = route.document;

  return (
    <>
      <Seo head={route.head} />
      <article className="page-end">
        <PageIntro above={<Breadcrumbs trail={route.trail} />} heading={card.title} text={intro}>
          <div className="row">
            {card.label && <Tag tone="accent">{card.label}</Tag>}
            {card.illustrative && <Illustrative />}
            <Byline card={card}>
              {updated && (
                <time dateTime={updated.iso}>{fill(words.updated, { date: updated.text })}</time>
              )}
            </Byline>
          </div>
          {card.download && <DownloadButton file={card.download} />}
        </PageIntro>
        <div className="container">
          <Reading html={body.html} contents={contents}>
            <Preface {...route.document} />
          </Reading>
        </div>
      </article>
      {related.length > 0 && (
        <div className="no-print">
          <Section section={{ heading: words.related }}>
            <DocumentCards cards={related} action={words.readMore} />
          </Section>
        </div>
      )}
    </>
  );
}

export const query = graphql`
  query Article($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      trail {
        label
        href
      }
      document {
        card
        intro
        imageAlt
        sample
        related
        updated {
          iso
          text
        }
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
