import { graphql } from 'gatsby';
import { Link } from '../components/Link';
import { Section } from './Section';

export function Links(section: Queries.LinksFragment) {
  return (
    <Section section={section}>
      <ul className="row">
        {section.links.map(({ label, href }) => (
          <li key={label}>
            <Link href={href} className="chip">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const fragment = graphql`
  fragment Links on LinksSection {
    ...Frame
    links: items {
      label
      href
    }
  }
`;
