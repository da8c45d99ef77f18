import { useCallback, useRef } from 'react';
import { Button, ButtonLink } from '../../components/Button';
import { PlanSummary } from '../plans/PlanSummary';
import { useSite } from '../../components/use-site';
import { deployment } from '../../lib/deployment';
import { fill } from '../../lib/fill';
import { useAuth } from '../auth/use-auth';
import * as styles from './BuyCard.module.css';
import { useApp } from './use-app';
import { Checkout } from './Checkout';
import { Leaving } from './Leaving';
import { useRedirectToApp } from './use-redirect-to-app';

/** The plan on offer, with a login prompt for a visitor and the buy button for a user. */
export function BuyCard({ plan }: { plan: Queries.PlanSummaryFragment }) {
  const { wording } = useSite();
  const { loginUrl } = useApp();
  const { account } = wording;
  const { user, signedIn, signIn } = useAuth();
  const card = useRef<HTMLDivElement>(null);
  const { wanted, cancel } = useRedirectToApp(signedIn);

  const stay = useCallback(() => {
    cancel();
    card.current?.focus({ preventScroll: true });
  }, [cancel]);

  return (
    <div ref={card} tabIndex={-1} className={styles.card}>
      <h2 className="visually-hidden">{account.offer}</h2>
      <PlanSummary plan={plan}>
        <div className={styles.purchase}>
          {user ? (
            <>
              <p className="small">
                {fill(account.signedInAs, { name: user.email || user.phone || user.id })}
              </p>
              <Checkout key={user.id} user={user} />
              {wanted && <Leaving onDone={stay} />}
            </>
          ) : (
            <>
              <ButtonLink href={loginUrl}>{account.loginToStart}</ButtonLink>
              {deployment.backend === 'demo' && (
                <Button
                  secondary
                  className="needs-js"
                  onClick={() => signIn({ email: '', password: '' })}
                >
                  {account.preview}
                </Button>
              )}
            </>
          )}
          <p className="small">{account.terms}</p>
        </div>
      </PlanSummary>
    </div>
  );
}
