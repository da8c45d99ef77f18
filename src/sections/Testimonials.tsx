import { Icon } from '../components/Icon';
import { Illustrative } from '../components/Illustrative';
import { useSite } from '../components/use-site';
import type { SectionProps } from '../content/views/sections';
import { fill } from '../lib/fill';
import { Section } from './Section';
import * as styles from './Testimonials.module.css';

function Stars({ count }: { count: number }) {
  const label = fill(useSite().wording.shell.stars, { count });
  return (
    <span className={styles.stars} role="img" aria-label={label}>
      {Array.from({ length: count }, (_, index) => (
        <Icon key={index} name="star" size={16} />
      ))}
    </span>
  );
}

export function Testimonials(section: SectionProps<'testimonials'>) {
  return (
    <Section section={section}>
      <div className={styles.quotes}>
        {section.items.map(({ quote, role, company, stars, lang, sample }, index) => (
          <figure key={index} lang={lang} className="panel">
            {stars && <Stars count={stars} />}
            <blockquote>
              <q>{quote}</q>
            </blockquote>
            <figcaption>
              <p className="small">
                <strong>{role}</strong> {company}
              </p>
              {sample && (
                <span lang="en">
                  <Illustrative />
                </span>
              )}
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
