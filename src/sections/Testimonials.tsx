import { graphql } from 'gatsby';
import { Icon } from '../components/Icon';
import { Illustrative } from '../components/Illustrative';
import { useSite } from '../components/use-site';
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

export function Testimonials(section: Queries.TestimonialsFragment) {
  return (
    <Section section={section}>
      <div className={styles.quotes}>
        {section.quotes.map(({ quote, role, company, stars, lang, sample }, index) => (
          <figure key={index} lang={lang ?? undefined} className="panel">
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

export const fragment = graphql`
  fragment Testimonials on TestimonialsSection {
    ...Frame
    quotes: items {
      quote
      role
      company
      stars
      lang
      sample
    }
  }
`;
