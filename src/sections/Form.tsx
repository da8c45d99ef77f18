import clsx from 'clsx';
import { ArrowLink } from '../components/Button';
import { PlanSummary } from '../features/plans/PlanSummary';
import { Points } from '../components/Points';
import type { SectionProps } from '../content/views/sections';
import { LeadForm } from '../features/forms/LeadForm';
import * as styles from './Form.module.css';
import { Paragraphs } from './Section';

/** On a phone the form follows its heading, ahead of the supporting points. */
export function Form(section: SectionProps<'form'>) {
  return (
    <section id={section.id} lang={section.lang} className={clsx('container', styles.section)}>
      <div className="stack">
        {section.eyebrow && <p className="label">{section.eyebrow}</p>}
        <h2>{section.heading}</h2>
        <Paragraphs text={section.text} />
      </div>
      <div className={clsx('panel', styles.form)}>
        <LeadForm name={section.form} form={section.definition} />
      </div>
      <div className={clsx('stack', styles.support)}>
        <Points points={section.points} />
        {section.summary && <PlanSummary plan={section.summary} />}
        {section.actions.map(({ label, href }) => (
          <ArrowLink key={label} href={href}>
            {label}
          </ArrowLink>
        ))}
      </div>
    </section>
  );
}
