import { graphql } from 'gatsby';
import { Section } from './Section';

export function Prose(section: Queries.ProseFragment) {
  return (
    <Section section={section} layout="beside">
      <div className="prose" dangerouslySetInnerHTML={{ __html: section.body }} />
    </Section>
  );
}

export const fragment = graphql`
  fragment Prose on ProseSection {
    ...Frame
    body
  }
`;
