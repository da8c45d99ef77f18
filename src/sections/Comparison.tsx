import { graphql } from 'gatsby';
import { Table } from './Table';

export const Comparison = (section: Queries.ComparisonFragment) => <Table {...section} compact />;

export const fragment = graphql`
  fragment Comparison on ComparisonSection {
    ...Frame
    columns
    rows
  }
`;
