import { statfsSync } from 'node:fs';

export const DISK_FULL =
  'the disk is full. Free some space, then run this again. Nothing needs to be restored.';

export const isDiskFull = (error: unknown) =>
  ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException | undefined)?.code ?? '');

/** One segment of PostgreSQL's log. It deletes a segment that it could not finish. */
const LEAST_ROOM = 16 * 1024 ** 2;

/** For the embedded database, whose errors do not carry the system's reason. */
export function hasNoRoom(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_ROOM;
}
