import type { ReactNode } from 'react';
import { readable } from './format';
import { isDay, periodOf, PERIODS } from './periods';
import * as styles from './Toolbar.module.css';
import { changeView, FILTERS, useView } from './view';

interface Props {
  title: string;
  note?: string;
  /** Without a period in the view, the page shows all time, not the last 30 days. */
  allTime?: boolean;
  children?: ReactNode;
}

function PeriodPicker({ allTime }: Pick<Props, 'allTime'>) {
  const view = useView();
  const { first_day: from, last_day: to } = periodOf(view).days;
  const chosen = Object.keys(PERIODS).find((name) => name === view.period);
  const choose = (period: string) =>
    changeView({
      period,
      from: undefined,
      to: undefined,
      ...(period === 'custom' && { from, to }),
    });

  return (
    <>
      <select
        aria-label="Period"
        value={chosen ?? (allTime ? '' : '30d')}
        onChange={({ target }) => choose(target.value)}
      >
        {allTime && <option value="">All time</option>}
        {Object.entries(PERIODS).map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      {chosen === 'custom' &&
        (['from', 'to'] as const).map((end) => (
          <input
            key={end}
            type="date"
            aria-label={end === 'from' ? 'First day' : 'Last day'}
            defaultValue={{ from, to }[end]}
            onChange={({ target }) =>
              isDay(target.value) && changeView({ from, to, [end]: target.value })
            }
          />
        ))}
    </>
  );
}

/** The page's title, its period, and the filters in force. */
export function Toolbar({ title, note, allTime, children }: Props) {
  const view = useView();
  const filters = Object.entries(FILTERS).filter(([name]) => view[name]);
  return (
    <>
      <div className={styles.toolbar}>
        <div className={styles.title}>
          <h1>{title}</h1>
          {note && <p className="small">{note}</p>}
        </div>
        <div className={styles.controls}>
          {children}
          <PeriodPicker allTime={allTime} />
        </div>
      </div>
      {filters.length > 0 && (
        <ul className="row" aria-label="Filters">
          {filters.map(([name, label]) => (
            <li key={name}>
              <button
                type="button"
                className={styles.filter}
                onClick={() => changeView({ [name]: undefined })}
              >
                <span className="visually-hidden">Remove the filter </span>
                {label} <b>{readable(view[name] ?? '')}</b> <span aria-hidden="true">×</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
