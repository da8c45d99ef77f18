import { hasStoredSignIn, signInCookies } from '../auth/stored';
import { useAuth } from '../auth/use-auth';
import { usePlanAccess } from '../auth/use-plan-access';
import * as styles from './DevTools.module.css';
import { useTick } from './use-tick';

const REFRESH_MS = 1000;

export function DebugPanel() {
  const { user, permissions, developerBypass, lastEvent } = useAuth();
  const plan = usePlanAccess();
  useTick(REFRESH_MS);

  const facts = {
    Host: location.host,
    User: user?.email || user?.phone,
    Role: permissions?.role,
    Plan: plan?.name,
    Stages: plan?.allStages ? 'all' : plan?.stages.join(', '),
    Bypass: developerBypass ? 'on' : 'off',
    'Stored in': hasStoredSignIn() && (signInCookies().length > 0 ? 'cookie' : 'local storage'),
    'Last event': lastEvent,
    'Checked at': new Date().toLocaleTimeString(),
  };

  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value ? String(value) : 'none'}</dd>
        </div>
      ))}
    </dl>
  );
}
