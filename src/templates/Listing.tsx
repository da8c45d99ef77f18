import { graphql, withPrefix } from 'gatsby';
import { Head } from '../components/Head';
import { Link } from '../components/Link';
import { PageIntro } from '../components/PageIntro';
import { Breadcrumbs } from '../components/documents/Breadcrumbs';
import { Listed } from '../components/documents/Listed';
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
      {feed && <Head link={[{ rel: 'alternate', title, ...feed }]} />}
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
        {route.categories && (
          <nav className="row no-print" aria-label={words.topics}>
            {route.categories.map(({ label, href }) => (
              <Link
                key={href}
                href={href}
                className="chip"
                aria-current={href === route.pagination?.base ? 'page' : undefined}
              >
                {label}
              </Link>
            ))}
          </nav>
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
      categories {
        label
        href
      }
      trail {
        label
        href
      }
    }
  }
`;
