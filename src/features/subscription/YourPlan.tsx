import { useSite } from '../../components/use-site';
import { fill } from '../../lib/fill';
import { usePlanAccess } from '../auth/use-plan-access';

/** The user's plan and the stages that it opens. Its line is kept for a visitor, so nothing moves. */
export function YourPlan() {
  const { account, shell } = useSite().wording;
  const plan = usePlanAccess();
  const stages = plan?.allStages ? shell.all : plan?.stages.join(', ');

  return (
    <p className="label">
      {plan ? fill(account.planAccess, { plan: plan.name, stages: stages ?? '' }) : '\u00a0'}
    </p>
  );
}
