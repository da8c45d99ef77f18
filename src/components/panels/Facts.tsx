import { Rich } from '../Rich';
import * as styles from './Facts.module.css';

export function Facts({ facts }: { facts: readonly Queries.Fact[] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(({ term, detail }, index) => (
        <div key={index}>
          <dt>{term}</dt>
          <Rich as="dd" html={detail} />
        </div>
      ))}
    </dl>
  );
}
