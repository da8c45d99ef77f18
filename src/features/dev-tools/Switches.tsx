import { useState } from 'react';
import { Button } from '../../components/Button';
import { useSite } from '../../components/use-site';
import * as styles from './DevTools.module.css';
import { chosenPlan, DEV_MODE, DEV_PLAN, isDevMode, save } from './choices';

const MODE_RELOAD_MS = 500;
const PLAN_RELOAD_MS = 300;

/** The dev-mode toggle and the plan selector. */
export function Switches() {
  const { plans } = useSite();
  const [status, setStatus] = useState({ text: '' });
  const on = isDevMode();
  const first = plans[0]?.id ?? '';
  const active = chosenPlan(plans) ?? first;

  function change(key: string, value: string, delay: number) {
    const saved = save(key, value);
    setStatus({
      text: saved ? 'Reloading...' : 'This browser blocks storage, so nothing changed.',
    });
    if (saved) setTimeout(() => location.reload(), delay);
  }

  return (
    <div className={styles.group}>
      <label className={styles.toggle}>
        <input
          type="checkbox"
          role="switch"
          checked={on}
          onChange={() => change(DEV_MODE, on ? 'off' : 'on', MODE_RELOAD_MS)}
        />
        Dev mode
        <span className="small">{on ? 'Localhost access' : 'Auth required'}</span>
      </label>
      <div className={styles.row} role="group" aria-label="Development plan">
        {plans.map(({ id, name }) => (
          <Button
            key={id}
            compact
            secondary={id !== active}
            aria-pressed={id === active}
            onClick={() => change(DEV_PLAN, id === active ? first : id, PLAN_RELOAD_MS)}
          >
            {name}
          </Button>
        ))}
      </div>
      <p className="small" role="status">
        {status.text}
      </p>
    </div>
  );
}
