import { compareText } from './diagnostics';
import { pageKinds } from './kinds';
import type { Content, PageRecord } from './model';

/** Why a page is not on the public site today, if it is not. */
export function reasonHeldBack(record: PageRecord, today: string) {
  if (record.draft) return 'a draft';
  return record.kind === 'post' && record.date > today ? `scheduled for ${record.date}` : undefined;
}

const dateOf = (record: PageRecord) => (record.kind === 'post' ? record.date : '');
const orderOf = (record: PageRecord) => ('order' in record ? record.order : 0);

/** Posts newest first, other kinds by `order`, then by file name. */
export function groupRecords(records: PageRecord[]) {
  const sorted = records.toSorted(
    (a, b) =>
      compareText(dateOf(b), dateOf(a)) ||
      orderOf(a) - orderOf(b) ||
      compareText(a.file.toLowerCase(), b.file.toLowerCase()),
  );
  return Object.fromEntries(
    Object.keys(pageKinds).map((kind) => [kind, sorted.filter((record) => record.kind === kind)]),
  ) as Content['records'];
}
