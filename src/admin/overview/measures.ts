import type { Figures, Row } from '../../lib/report';
import { compact, percent, whole } from '../format';
import { daysOf, type Period } from '../periods';

export interface Measure {
  label: string;
  /** Undefined where it has no meaning. */
  of(figures: Figures): number | undefined;
  exact(value: number): string;
  brief(value: number): string;
}

const count = (label: string, key: keyof Figures): Measure => ({
  label,
  of: (figures) => figures[key],
  exact: whole,
  brief: (value) => (value < 100_000 ? whole(value) : compact(value)),
});

export const MEASURES = {
  visits: count('Visits', 'visits'),
  views: count('Views', 'views'),
  leads: count('Leads', 'leads'),
  conversion: {
    label: 'Conversion',
    of: ({ leads, visits }) => (visits > 0 ? leads / visits : undefined),
    exact: percent,
    brief: percent,
  } satisfies Measure,
};

export function shown(measure: Measure, figures: Figures, style: 'exact' | 'brief' = 'exact') {
  const value = measure.of(figures);
  return value === undefined ? '–' : measure[style](value);
}

const NOTHING: Figures = { visits: 0, views: 0, leads: 0 };

export const totalOf = (rows: Figures[]) =>
  rows.reduce(
    (sum, { visits, views, leads }) => ({
      visits: sum.visits + visits,
      views: sum.views + views,
      leads: sum.leads + leads,
    }),
    NOTHING,
  );

export type Day = Figures & { name: string };

/** A report leaves out the days on which nothing happened. */
export function everyDay(period: Period, rows: Row[]): Day[] {
  const known = new Map(rows.map((row) => [row.name, row]));
  return daysOf(period).map((name) => ({ ...NOTHING, ...known.get(name), name }));
}
