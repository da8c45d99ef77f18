import type { SectionProps } from '../content/views/sections';
import { Command } from '../features/copy/Command';
import { Section } from './Section';
import * as styles from './Steps.module.css';

export function Steps(section: SectionProps<'steps'>) {
  // Commands need the width of a column; a few short steps read better side by side.
  const across = section.items.length <= 4 && !section.items.some(({ command }) => command);

  return (
    <Section section={section} layout={across ? 'above' : 'beside'}>
      <ol className={styles.steps} data-across={across || undefined}>
        {section.items.map(({ label, title, text, command }, index) => (
          <li key={index}>
            <p className="label">{label ?? String(index + 1).padStart(2, '0')}</p>
            <h3>{title}</h3>
            <p className="muted">{text}</p>
            {command && <Command command={command} />}
          </li>
        ))}
      </ol>
    </Section>
  );
}
