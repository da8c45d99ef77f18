import type { SectionProps } from '../content/views/sections';
import { Command } from '../features/copy/Command';
import * as styles from './Commands.module.css';
import { Section } from './Section';

export function Commands(section: SectionProps<'commands'>) {
  return (
    <Section section={section}>
      <ul className={styles.commands}>
        {section.items.map(({ command, text }, index) => (
          <li key={index}>
            <p className="small">{text}</p>
            <Command command={command} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
