import { useSite } from '../components/use-site';
import type { Statistic } from '../content/schemas/fields';

/** A large figure with its label and, where content gives one, its source. */
export function Figure({ value, label, source }: Statistic) {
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
