import { graphql } from 'gatsby';
import { ArrowLink, ButtonLink } from '../components/Button';
import { PlanSummary } from '../features/plans/PlanSummary';
import * as styles from './Pricing.module.css';
import { Section } from './Section';

export function Pricing(section: Queries.PricingFragment) {
  return (
    <Section section={section}>
      <div className={styles.plans}>
        {section.plans.map((plan) => (
          <PlanSummary key={plan.slug} plan={plan}>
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

export const fragment = graphql`
  fragment Pricing on PricingSection {
    ...Frame
    note
    actions {
      label
      href
    }
    plans {
      ...PlanSummary
      action {
        label
        href
      }
    }
  }
`;
