import { useCallback, useEffect, useState } from 'react';
import { cameBack } from '../boot/scroll';

const CONTROLS = 'a, button, summary, input, select, textarea';

/** Whether a user is still to be sent to the app. Coming Back or using the page means no. */
export function useRedirectToApp(signedIn: boolean) {
  const [wanted, setWanted] = useState(false);
  const cancel = useCallback(() => setWanted(false), []);

  useEffect(() => {
    if (!signedIn) return;
    setWanted(!cameBack() && !document.querySelector('dialog[open], input:focus'));

    function notice({ type, target }: Event) {
      // A press inside Stripe's frame shows here only as the window losing the focus.
      const used =
        type === 'blur'
          ? target === window && document.activeElement?.closest('stripe-buy-button')
          : (target as Element).closest?.(CONTROLS);
      if (used && !used.closest('[data-toast]')) cancel();
    }

    // Safari does not focus a button that is pressed.
    const events = ['click', 'focusin', 'blur'];
    events.forEach((name) => addEventListener(name, notice, true));
    return () => {
      events.forEach((name) => removeEventListener(name, notice, true));
      cancel();
    };
  }, [signedIn, cancel]);

  return { wanted, cancel };
}
