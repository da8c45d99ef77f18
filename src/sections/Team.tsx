import { graphql } from 'gatsby';
import { ArrowLink } from '../components/Button';
import { IconTile } from '../components/IconTile';
import { Section } from './Section';

export function Team(section: Queries.TeamFragment) {
  return (
    <Section section={section} layout="beside">
      <div className="stack">
        {section.members.map(({ name, role, email, bio }) => (
          <div key={email} className="panel stack">
            <IconTile name="users" />
            <div>
              <h3>{name ?? role}</h3>
              {name && <p className="small">{role}</p>}
            </div>
            <p className="muted">{bio}</p>
            <ArrowLink href={`mailto:${email}`}>{email}</ArrowLink>
          </div>
        ))}
        {section.more && <p className="small">{section.more}</p>}
      </div>
    </Section>
  );
}

export const fragment = graphql`
  fragment Team on TeamSection {
    ...Frame
    more
    members {
      name
      role
      email
      bio
    }
  }
`;
