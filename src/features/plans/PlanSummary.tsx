import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { PlanView } from '../../content/views/sections';
import { useAuth } from '../auth/use-auth';
import { Points } from '../../components/Points';
import { Tag } from '../../components/Tag';
import { useSite } from '../../components/use-site';
import * as styles from './PlanSummary.module.css';

interface Props {
  plan: PlanView;
  /** The button, or whatever else stands between the price and the features. */
  children?: ReactNode;
}

export function PlanSummary({ plan, children }: Props) {
  const { yourPlan } = useSite().wording.shell;
  const badge = useAuth().plan === plan.id ? yourPlan : plan.badge;

  return (
    <div className={clsx('panel', styles.plan, plan.badge && styles.standout)} data-plan={plan.id}>
      <div>
        <div className={styles.name}>
          <h3>{plan.name}</h3>
          {badge && <Tag tone="accent">{badge}</Tag>}
        </div>
        <p className="small">{plan.summary}</p>
      </div>
      <p className="muted">
        <span className="numeral">{plan.price}</span> {plan.period}
      </p>
      {children}
      <Points points={plan.features} />
    </div>
  );
}
