import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../lib/files-under';

export const RELEASE_FILE = '_release.json';

/**
 * Writes what `.ci/check-live.mjs` looks for on the live site. It is a digest and not a time, so a
 * host that skips a deploy fails the check only if that deploy had something new.
 */
export function markRelease(root: string, url: string) {
  const hash = createHash('sha256');
  for (const file of filesUnder(root).filter((file) => file !== RELEASE_FILE))
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  writeFileSync(join(root, RELEASE_FILE), JSON.stringify({ url, digest: hash.digest('hex') }));
}
