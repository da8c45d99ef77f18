import { graphql } from 'gatsby';
import { Link } from '../components/Link';
import { PageIntro } from '../components/PageIntro';
import { Picture } from '../components/Picture';
import { Listed } from '../components/documents/Listed';
import { RouteHead } from '../shell/RouteHead';
import type { TemplateProps } from './props';

export default function Author({ data: { route, author } }: TemplateProps<Queries.AuthorQuery>) {
  const { photo, role, bio, links } = author;
  const above = (
    <>
      <Picture first image={photo} width={6} className="photo" />
      {role && <p className="label">{role}</p>}
    </>
  );

  return (
    <>
      <RouteHead route={route} />
      <PageIntro above={above} heading={route.title} text={bio}>
        {links.length > 0 && (
          <p className="row">
            {links.map(({ label, href }) => (
              <Link key={href} href={href} className="chip">
                {label}
              </Link>
            ))}
          </p>
        )}
      </PageIntro>
      {Boolean(route.listed?.length) && <Listed {...route} />}
    </>
  );
}

export const query = graphql`
  query Author($route: String!, $entry: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
      ...Listed
    }
    author(id: { eq: $entry }) {
      role
      bio
      photo {
        ...Picture
      }
      links {
        label
        href
      }
    }
  }
`;
