import { periodOf } from '../../src/admin/periods';

const custom = (from: string, to: string) => ({ period: 'custom', from, to });
const LAST_30 = ['2026-03-02 2026-03-31', '2026-01-31 2026-03-01'];

test.each([
  [{}, ...LAST_30],
  [{ period: 'constructor' }, ...LAST_30],
  [custom('2026-02-30', '2026-03-05'), ...LAST_30],
  [{ period: 'today' }, '2026-03-31 2026-03-31', '2026-03-30 2026-03-30'],
  [{ period: 'month' }, '2026-03-01 2026-03-31', '2026-02-01 2026-02-28'],
  [{ period: 'last-month' }, '2026-02-01 2026-02-28', '2026-01-01 2026-01-31'],
  [custom('2026-01-03', '2026-01-01'), '2026-01-01 2026-01-03', '2025-12-29 2025-12-31'],
  [custom('2000-01-01', '2026-01-01'), '2024-01-02 2026-01-01', '2022-01-01 2024-01-01'],
])('on 31 March, %j is %s against %s', (view, ...expected) => {
  const periods = Object.values(periodOf(view, '2026-03-31'));
  expect(periods.map(({ first_day, last_day }) => `${first_day} ${last_day}`)).toEqual(expected);
});
