import { ArrowLink } from '../components/Button';
import { Icon } from '../components/Icon';
import type { SectionProps } from '../content/views/sections';
import * as styles from './Faq.module.css';
import { Section } from './Section';

export function Faq(section: SectionProps<'faq'>) {
  return (
    <Section section={section} layout="beside">
      <div className={styles.faq}>
        {section.items.map(({ question, answer, link }, index) => (
          <details key={index}>
            <summary>
              {question}
              <Icon name="chevron-down" />
            </summary>
            <div className="stack">
              <p className="muted">{answer}</p>
              {link && <ArrowLink href={link.href}>{link.label}</ArrowLink>}
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
