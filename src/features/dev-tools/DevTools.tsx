import clsx from 'clsx';
import { useState } from 'react';
import { Icon } from '../../components/Icon';
import { useAuth } from '../auth/use-auth';
import { AccountForm } from './AccountForm';
import { DebugPanel } from './DebugPanel';
import * as styles from './DevTools.module.css';
import { isLocalHost } from './local-host';
import { Switches } from './Switches';
import { useTick } from './use-tick';

const HOST_CHECK_MS = 2000;

export function DevTools() {
  const { developerBypass } = useAuth();
  const [open, setOpen] = useState(false);
  useTick(HOST_CHECK_MS);
  if (!isLocalHost()) return null;

  return (
    <aside className={clsx(styles.tools, 'no-print')} aria-label="Developer tools">
      <button
        type="button"
        className={styles.corner}
        title="Developer tools"
        aria-expanded={open}
        data-active={developerBypass}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? 'close' : 'code'} size={16} />
      </button>
      {/* Closed, it adds no field or label to the page that is being worked on. */}
      {open && (
        <div className={styles.panel}>
          <Switches />
          {!developerBypass && <AccountForm />}
          <DebugPanel />
        </div>
      )}
    </aside>
  );
}
