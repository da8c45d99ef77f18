import { ArrowLink, ButtonLink } from '../components/Button';
import { PlanSummary } from '../features/plans/PlanSummary';
import type { SectionProps } from '../content/views/sections';
import * as styles from './Pricing.module.css';
import { Section } from './Section';

export function Pricing(section: SectionProps<'pricing'>) {
  return (
    <Section section={section}>
      <div className={styles.plans}>
        {section.plans.map((plan) => (
          <PlanSummary key={plan.id} plan={plan}>
            <ButtonLink href={plan.action.href} secondary={!plan.badge}>
              {plan.action.label}
            </ButtonLink>
          </PlanSummary>
        ))}
        <div className={styles.note}>
          {section.note && <p className="small">{section.note}</p>}
          {section.actions.map(({ label, href }) => (
            <ArrowLink key={label} href={href}>
              {label}
            </ArrowLink>
          ))}
        </div>
      </div>
    </Section>
  );
}
