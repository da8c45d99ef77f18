import clsx from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { Spinner } from '../../components/Spinner';
import { useSite } from '../../components/use-site';
import { paymentReturn } from './payment-return';
import * as styles from './PaymentDialog.module.css';

const SHOWN_MS = 5000;

/** Confirms a return from checkout, and then takes its query out of the address. */
export function PaymentDialog() {
  const { account } = useSite().wording;
  const dialog = useRef<HTMLDialogElement>(null);
  const [payment, setPayment] = useState<ReturnType<typeof paymentReturn>>();

  useEffect(() => setPayment(paymentReturn(location.search)), []);

  useEffect(() => {
    if (!payment) return;
    dialog.current?.showModal();
    const timer = setTimeout(() => dialog.current?.close(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [payment]);

  function finish() {
    history.replaceState(history.state, '', location.pathname + location.hash);
    setPayment(undefined);
  }

  if (!payment) return null;
  return (
    <dialog
      ref={dialog}
      className={clsx('panel', styles.dialog)}
      aria-labelledby="payment-heading"
      onClose={finish}
    >
      <div className="stack">
        <Icon name="check" />
        <h2 id="payment-heading">{account.paid}</h2>
        <dl>
          <dt>{account.paidPlan}</dt>
          <dd dir="auto">{payment.planName}</dd>
          {payment.session && (
            <>
              <dt>{account.paidReference}</dt>
              <dd>
                <code>{payment.session}</code>
              </dd>
            </>
          )}
        </dl>
        <p className="muted">
          <Spinner />
          {account.settingUp}
        </p>
        <Button secondary onClick={() => dialog.current?.close()}>
          {account.close}
        </Button>
      </div>
    </dialog>
  );
}
