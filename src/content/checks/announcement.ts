import { offsetOf } from '../read/reading';
import type { Survey } from '../survey';

export function checkAnnouncement({ files: { site }, today = '' }: Survey) {
  const { from = '', until } = site.value?.announcement ?? {};
  if (!until) return;
  const offset = offsetOf(site, 'announcement', 'until');
  if (until < from)
    site.source.error(
      offset,
      `the announcement ends before it starts on ${from}. Correct one of the dates.`,
    );
  else if (until < today)
    site.source.warn(offset, 'the announcement has ended, so it is not shown. Remove it.');
}
