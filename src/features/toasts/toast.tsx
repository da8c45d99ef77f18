// Take `toast` from here, so that only the pages that can show one fetch the code.
import { useEffect, useRef } from 'react';
import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';
import { Icon } from '../../components/Icon';
import { Spinner } from '../../components/Spinner';
import * as styles from './toast.module.css';
import { showToastsWith } from './ToastProvider';

const TOAST_MS = 4000;

const options = { duration: TOAST_MS, loading: { duration: Infinity } };

function Toasts() {
  const { toasts, handlers } = useToaster(options);
  const shown = toasts.filter((toast) => toast.visible);
  const before = useRef(0);

  useEffect(() => {
    // The pointer never leaves a toast that is removed from under it.
    if (shown.length < before.current) handlers.endPause();
    before.current = shown.length;
  });

  return (
    <div
      className={styles.toasts}
      onPointerEnter={handlers.startPause}
      onPointerLeave={handlers.endPause}
    >
      {shown.map((toast) => (
        <div key={toast.id} className={styles.toast} data-toast={toast.type}>
          {toast.type === 'loading' ? (
            <Spinner />
          ) : (
            <Icon
              name={toast.type === 'success' ? 'check' : toast.type === 'error' ? 'alert' : 'info'}
            />
          )}
          <div>{resolveValue(toast.message, toast)}</div>
        </div>
      ))}
    </div>
  );
}

showToastsWith(Toasts);

export { toast };
