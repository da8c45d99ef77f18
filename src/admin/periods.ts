// Days are UTC, as in the roll-ups, and written as 2026-03-31.
import type { View } from './view';

export interface Period {
  first_day: string;
  last_day: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;
/** Leads are kept for two years, and a chart of more days could not be read. */
const MOST_DAYS = 731;

export const PERIODS = {
  today: 'Today',
  '7d': 'Last 7 days',
  '30d': 'Last 30 days',
  month: 'This month',
  'last-month': 'Last month',
  '90d': 'Last 90 days',
  '365d': 'Last 12 months',
  custom: 'Choose days',
};

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
const after = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY_MS);
const monthStart = (day: string) => `${day.slice(0, 8)}01`;
const lengthOf = ({ first_day, last_day }: Period) =>
  (Date.parse(last_day) - Date.parse(first_day)) / DAY_MS + 1;

export const isDay = (text = ''): boolean =>
  /^2\d{3}-/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

export const daysOf = (period: Period) =>
  Array.from({ length: lengthOf(period) }, (_, index) => after(period.first_day, index));

function monthBefore(day: string): Period {
  const last_day = after(monthStart(day), -1);
  return { first_day: monthStart(last_day), last_day };
}

function ending(last_day: string, length: number) {
  const days = { first_day: after(last_day, 1 - length), last_day };
  const earlier = { first_day: after(days.first_day, -length), last_day: after(last_day, -length) };
  return { days, earlier };
}

/** The days that a view names, and those that they are compared with. By default, the last 30. */
export function periodOf({ period, from = '', to = '' }: View, today = dayAt(Date.now())) {
  if (period === 'last-month') {
    const days = monthBefore(today);
    return { days, earlier: monthBefore(days.first_day) };
  }
  if (period === 'month') {
    const days = { first_day: monthStart(today), last_day: today };
    const whole = monthBefore(today);
    const length = Math.min(lengthOf(days), lengthOf(whole));
    return { days, earlier: { ...whole, last_day: after(whole.first_day, length - 1) } };
  }
  if (period === 'custom' && isDay(from) && isDay(to)) {
    const [first_day, last_day] = from < to ? [from, to] : [to, from];
    return ending(last_day, Math.min(lengthOf({ first_day, last_day }), MOST_DAYS));
  }
  const lengths = new Map([
    ['today', 1],
    ['7d', 7],
    ['90d', 90],
    ['365d', 365],
  ]);
  return ending(today, lengths.get(period ?? '') ?? 30);
}
