import type { SectionProps } from '../content/views/sections';
import { Figure } from './Figure';
import { Section } from './Section';
import * as styles from './Stats.module.css';

export function Stats(section: SectionProps<'stats'>) {
  return (
    <Section section={section} band>
      <ul className={styles.stats} data-count={section.items.length}>
        {section.items.map((statistic, index) => (
          <li key={index}>
            <Figure {...statistic} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
