import { compareText } from './diagnostics';
import { pageKinds } from './kinds';
import type { Content, PageRecord } from './model';
import { timeToCome } from './read/dates';
import type { Page } from './read/page';
import { fieldAt } from './read/reading';
import type { Shared } from './read/shared-files';

const DAY = 86_400_000;

/** Why a page is not on the public site now, if it is not. */
export function reasonHeldBack(page: Page, { today, files }: Shared, now = new Date()) {
  const record = page.value;
  if (record?.draft) return 'a draft';
  if (!record || !('date' in record) || !record.date || !today) return undefined;
  const zone = String(fieldAt(files.site, 'timezone')?.value);
  const typed = fieldAt(page, 'date')?.typed ?? '';
  // No zone is two days from another, and asking a zone for its time is slow.
  const isRecent = Date.parse(today) - Date.parse(record.date) < 3 * DAY;
  const time = isRecent && timeToCome(typed, record.date, zone, now);
  if (time) return `scheduled for ${record.date} at ${time}`;
  return record.date > today ? `scheduled for ${record.date}` : undefined;
}

const dateOf = (record: PageRecord) => ('date' in record && record.date) || '';
const orderOf = (record: PageRecord) => ('order' in record ? record.order : 0);

/** The newest first, then by `order`, then by file name. */
export function groupRecords(records: PageRecord[]) {
  const sorted = records.toSorted(
    (a, b) =>
      compareText(dateOf(b), dateOf(a)) ||
      orderOf(a) - orderOf(b) ||
      compareText(sortNameOf(a), sortNameOf(b)),
  );
  return Object.fromEntries(
    Object.keys(pageKinds).map((kind) => [kind, sorted.filter((record) => record.kind === kind)]),
  ) as Content['records'];
}

/** The source's records in their order, each replaced by its translation if `all` has one. */
export function shownIn(language: string, records: Content['records'], all: PageRecord[]) {
  const own = new Map(
    all.filter(({ lang }) => lang === language).map((one) => [one.original?.file, one]),
  );
  return Object.fromEntries(
    Object.entries<PageRecord[]>(records).map(([kind, ofKind]) => [
      kind,
      ofKind.map((record) => own.get(record.file) ?? record),
    ]),
  ) as Content['records'];
}

/** What breaks a tie in any order. A translation keeps the place of its source. */
export const sortNameOf = (record: Pick<PageRecord, 'file' | 'original'>) =>
  (record.original ?? record).file.toLowerCase();
