import { graphql, withPrefix } from 'gatsby';
import { Helmet } from 'react-helmet';
import { PageIntro } from '../components/PageIntro';
import { Breadcrumbs } from '../components/reading/Breadcrumbs';
import { Listed } from '../components/reading/Listed';
import { useSite } from '../components/use-site';
import { RouteHead } from '../shell/RouteHead';
import type { TemplateProps } from './props';

/** A collection, a category or a tag. */
export default function Listing({ data: { route } }: TemplateProps<Queries.ListingQuery>) {
  const { title, description } = route;
  const words = useSite().wording.reading;
  const feed = route.feed && { href: withPrefix(route.feed), type: 'application/rss+xml' };

  return (
    <>
      <RouteHead route={route} />
      {feed && <Helmet link={[{ rel: 'alternate', title, ...feed }]} />}
      <PageIntro
        above={<Breadcrumbs trail={route.trail} />}
        heading={title}
        text={!title.startsWith(description) && description}
      >
        {feed && (
          <p className="no-print">
            <a className="chip" {...feed}>
              {words.feed}
            </a>
          </p>
        )}
      </PageIntro>
      <Listed {...route} />
    </>
  );
}

export const query = graphql`
  query Listing($route: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
      ...Listed
      feed
      trail {
        label
        href
      }
    }
  }
`;
