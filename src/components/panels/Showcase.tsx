import { FindingCard } from './FindingCard';
import * as styles from './Showcase.module.css';
import { Terminal } from './Terminal';

interface Props {
  terminal: Queries.TerminalFragment | null;
  finding: Queries.FindingCardFragment | null;
}

/** The product at work: a terminal, a finding, or the finding laid over the terminal. */
export function Showcase({ terminal, finding }: Props) {
  if (!terminal && !finding) return null;
  return (
    <div className={terminal && finding ? styles.overlap : undefined}>
      {terminal && <Terminal {...terminal} />}
      {finding && <FindingCard {...finding} />}
    </div>
  );
}
