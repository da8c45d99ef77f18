import clsx from 'clsx';
import { graphql } from 'gatsby';
import { Artwork } from '../components/Artwork';
import { Actions } from '../components/Button';
import { Showcase } from '../components/panels/Showcase';
import { LeadForm } from '../features/forms/LeadForm';
import { Particles } from '../features/particles/Particles';
import { Figure } from './Figure';
import * as styles from './Hero.module.css';
import { frameAttributes, Paragraphs } from './Section';

export function Hero(hero: Queries.HeroFragment) {
  const { statistic, captureForm: form, terminal, finding } = hero;
  const hasPanel = statistic ?? form;
  const hasAside = hasPanel ?? terminal ?? finding;

  return (
    <header {...frameAttributes(hero)} className={styles.hero}>
      {hero.particles && <Particles />}
      {!hasAside && (
        <div className={clsx(styles.art, 'no-print')}>
          <Artwork centred seed={hero.heading} icon={hero.icon ?? 'radar'} />
        </div>
      )}
      <div className={clsx('container', styles.columns)}>
        <div className={styles.words}>
          {hero.eyebrow && <p className="label">{hero.eyebrow}</p>}
          <h1 dir="auto">
            {hero.heading.split(/(?<=[.?!] )/).map((sentence, index) => (
              <span key={index}>{sentence}</span>
            ))}
          </h1>
          <Paragraphs text={hero.text} />
          <Actions actions={hero.actions} />
          {hero.note && <p className="small">{hero.note}</p>}
        </div>
        {hasAside && (
          <div className="stack">
            <Showcase terminal={terminal} finding={finding} />
            {hasPanel && (
              <div className={clsx('panel', styles.panel)}>
                {statistic && (
                  <div>
                    <Figure {...statistic} />
                  </div>
                )}
                {form && <LeadForm name={form.slug} form={form} />}
              </div>
            )}
          </div>
        )}
      </div>
    </header>
  );
}

export const fragment = graphql`
  fragment Hero on HeroSection {
    ...Frame
    note
    particles
    icon
    actions {
      label
      href
    }
    statistic {
      ...Figure
    }
    captureForm {
      ...LeadForm
    }
    terminal {
      ...Terminal
    }
    finding {
      ...FindingCard
    }
  }
`;
