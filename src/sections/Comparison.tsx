import { Icon } from '../components/Icon';
import { useSite } from '../components/use-site';
import type { SectionProps } from '../content/views/sections';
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

export function Comparison({ plans, rows, ...section }: SectionProps<'comparison'>) {
  const words = useSite().wording.shell;
  return (
    <Table
      {...section}
      compact
      columns={[words.feature, ...plans.map(({ name }) => name)]}
      rows={[
        [words.price, ...plans.map(({ price, period }) => `${price} ${period}`)],
        ...rows.map((row) => [row.feature, ...plans.map(({ id }) => cell(row[id]))]),
      ]}
    />
  );
}
