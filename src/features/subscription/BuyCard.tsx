import { useCallback, useEffect, useRef, useState } from 'react';
import { Button, ButtonLink } from '../../components/Button';
import { PlanSummary } from '../plans/PlanSummary';
import { useSite } from '../../components/use-site';
import { deployment } from '../../lib/deployment';
import { fill } from '../../lib/fill';
import { useAuth } from '../auth/use-auth';
import * as styles from './BuyCard.module.css';
import { Checkout } from './Checkout';
import { Leaving } from './Leaving';

/** The plan on offer, with a login prompt for a visitor and the buy button for a user. */
export function BuyCard({ plan }: { plan: Queries.PlanSummaryFragment }) {
  const { loginUrl, wording } = useSite();
  const { account } = wording;
  const { user, signIn } = useAuth();
  const card = useRef<HTMLDivElement>(null);
  const [staying, setStaying] = useState(false);

  const stay = useCallback(() => {
    setStaying(true);
    card.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (!user) return;
    const notice = () => card.current?.contains(document.activeElement) && setStaying(true);
    // A press inside Stripe's frame shows here only as the window losing the focus.
    const events = ['focusin', 'blur'];
    events.forEach((name) => addEventListener(name, notice));
    return () => events.forEach((name) => removeEventListener(name, notice));
  }, [user]);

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
              {!staying && <Leaving onDone={stay} />}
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
