import type { Facts as FactsData } from '../../content/schemas/sections/parts';
import * as styles from './Facts.module.css';

export function Facts({ facts }: { facts: FactsData }) {
  return (
    <dl className={styles.facts}>
      {facts.map(({ term, detail }, index) => (
        <div key={index}>
          <dt>{term}</dt>
          <dd>{detail}</dd>
        </div>
      ))}
    </dl>
  );
}
