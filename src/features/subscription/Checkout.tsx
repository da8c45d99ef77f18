import type { User } from '@supabase/supabase-js';
import { createElement } from 'react';
import { ButtonLink } from '../../components/Button';
import { Spinner } from '../../components/Spinner';
import { useSite } from '../../components/use-site';
import { deployment } from '../../lib/deployment';
import * as styles from './BuyCard.module.css';
import { useApp } from './use-app';
import { useStripe } from './use-stripe';

/** Stripe's buy button, or the way round it. */
export function Checkout({ user }: { user: User }) {
  const { wording } = useSite();
  const { appUrl } = useApp();

  switch (useStripe()) {
    case 'loading':
      return (
        <p className={styles.waiting} role="status">
          <Spinner />
          {wording.account.loading}
        </p>
      );
    case 'unavailable':
      return (
        <>
          <p role="alert">{wording.account.checkoutUnavailable}</p>
          <ButtonLink href={appUrl}>{wording.account.openApp}</ButtonLink>
        </>
      );
    case 'ready':
      return createElement('stripe-buy-button', {
        'buy-button-id': deployment.stripeButtonId,
        'publishable-key': deployment.stripeKey,
        'client-reference-id': user.id,
        'customer-email': user.email || undefined,
      });
  }
}
