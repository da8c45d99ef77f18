import type { Finding, Terminal as TerminalData } from '../../content/schemas/sections/parts';
import { FindingCard } from './FindingCard';
import * as styles from './Showcase.module.css';
import { Terminal } from './Terminal';

/** The product at work: a terminal, a finding, or the finding laid over the terminal. */
export function Showcase({ terminal, finding }: { terminal?: TerminalData; finding?: Finding }) {
  if (!terminal && !finding) return null;
  return (
    <div className={terminal && finding && styles.overlap}>
      {terminal && <Terminal {...terminal} />}
      {finding && <FindingCard {...finding} />}
    </div>
  );
}
