import { graphql } from 'gatsby';
import { Icon } from '../components/Icon';
import { useSite } from '../components/use-site';
import { Table } from './Table';

function cell(text: string) {
  if (!/^(yes|no)$/i.test(text)) return text;
  const included = text.toLowerCase() === 'yes';
  return (
    <span data-included={included}>
      <Icon name={included ? 'check' : 'minus'} />
      <span className="visually-hidden">{text}</span>
    </span>
  );
}

const priceOf = ({ priceText, period }: { priceText: string; period: string | null }) =>
  period ? `${priceText} ${period}` : priceText;

export function Comparison({ plans, features, ...section }: Queries.ComparisonFragment) {
  const words = useSite().wording.shell;
  const yearly = plans.some((plan) => plan.yearly)
    ? [[words.yearly, ...plans.map((plan) => (plan.yearly ? priceOf(plan.yearly) : '–'))]]
    : [];
  return (
    <Table
      {...section}
      compact
      columns={[words.feature, ...plans.map(({ name }) => name)]}
      rows={[
        [words.price, ...plans.map(priceOf)],
        ...yearly,
        ...features.map(({ feature, cells }) => [feature, ...cells.map(cell)]),
      ]}
    />
  );
}

export const fragment = graphql`
  fragment Comparison on ComparisonSection {
    ...Frame
    plans {
      name
      priceText
      period
      yearly {
        priceText
        period
      }
    }
    features {
      feature
      cells
    }
  }
`;
