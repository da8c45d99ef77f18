import { Link } from '../components/Link';
import type { SectionProps } from '../content/views/sections';
import { Section } from './Section';

export function Links(section: SectionProps<'links'>) {
  return (
    <Section section={section}>
      <ul className="row">
        {section.items.map(({ label, href }) => (
          <li key={label}>
            <Link href={href} className="chip">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
