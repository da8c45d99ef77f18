import type { Figures } from '../../lib/report';
import { whole } from '../format';
import { changeView } from '../view';
import * as styles from './Headline.module.css';
import { MEASURES, shown, type Measure } from './measures';

interface Props {
  now: Figures;
  before: Figures;
  chosen: Measure;
}

function Change({ now, before }: { now?: number; before?: number }) {
  if (now === undefined || !before) return null;
  const change = Math.round((now / before - 1) * 100);
  if (change === 0) return <b>Level</b>;
  return (
    <b>
      <span aria-hidden="true">{change > 0 ? '↑' : '↓'}</span>
      <span className="visually-hidden">{change > 0 ? 'up' : 'down'}</span>{' '}
      {whole(Math.abs(change))}%
    </b>
  );
}

/** The four totals. Pressing one puts it in the chart. */
export function Headline({ now, before, chosen }: Props) {
  return (
    <div className={styles.headline}>
      {Object.entries(MEASURES).map(([name, measure]) => (
        <button
          key={name}
          type="button"
          aria-pressed={measure === chosen}
          onClick={() => changeView({ show: name })}
        >
          <span className="label">{measure.label}</span>{' '}
          <span className={styles.total} title={shown(measure, now)}>
            {shown(measure, now, 'brief')}
          </span>{' '}
          <span className="small">
            <Change now={measure.of(now)} before={measure.of(before)} />{' '}
            {measure.of(before) ? `from ${shown(measure, before, 'brief')}` : 'None before'}
          </span>
        </button>
      ))}
    </div>
  );
}
