import { graphql } from 'gatsby';
import { Actions } from '../components/Button';
import { Rich } from '../components/Rich';
import { Section } from './Section';

export function Cta(section: Queries.CtaFragment) {
  const extra = (
    <>
      <Actions actions={section.actions} />
      <Rich className="small" html={section.note} />
    </>
  );
  return <Section section={section} layout="centred" band extra={extra} />;
}

export const fragment = graphql`
  fragment Cta on CtaSection {
    ...Frame
    note
    actions {
      label
      href
    }
  }
`;
