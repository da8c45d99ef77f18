import { useEffect, useRef } from 'react';
import { useSite } from '../../components/use-site';
import * as styles from './BuyCard.module.css';
import { useApp } from './use-app';
import { toast } from '../toasts/toast';

interface Props {
  /** Called when the user chooses to stay, and also just before they leave. */
  onDone(): void;
}

function Notice({ onStay, onGone }: { onStay(): void; onGone(): void }) {
  const { account } = useSite().wording;
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    // Nobody could tab to the end of the page in the time that the toast allows.
    button.current?.focus();
    return onGone;
  }, [onGone]);

  return (
    <>
      <p>{account.redirecting}</p>
      <button ref={button} type="button" className={styles.stay} onClick={onStay}>
        {account.stay}
      </button>
    </>
  );
}

/** Shows the redirect toast and opens the app when it ends. Unmounting this cancels both. */
export function Leaving({ onDone }: Props) {
  const { appUrl } = useApp();

  useEffect(() => {
    let cancelled = false;

    function leave() {
      if (cancelled) return;
      // The Back button may restore this page as it stands, and it should then stay.
      onDone();
      location.assign(`${appUrl}/dashboard`);
    }

    const id = toast(<Notice onStay={onDone} onGone={leave} />);
    return () => {
      cancelled = true;
      toast.remove(id);
    };
  }, [appUrl, onDone]);

  return null;
}
