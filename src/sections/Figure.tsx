import { graphql } from 'gatsby';
import { useSite } from '../components/use-site';

/** A large figure with its label and, where content gives one, its source. */
export function Figure({ value, label, source }: Queries.FigureFragment) {
  const words = useSite().wording.shell;
  return (
    <>
      <p className="numeral">{value}</p>
      <p className="muted">
        {label} {source && <a href={source}>{words.source}</a>}
      </p>
    </>
  );
}

export const fragment = graphql`
  fragment Figure on Statistic {
    value
    label
    source
  }
`;
