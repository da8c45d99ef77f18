import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What one run of this checkout's tests leaves for the next. */
export const scratch = join(
  process.env.TEST_SYSTEM_TMP ?? tmpdir(),
  `site-builds-${createHash('sha1').update(join(__dirname, '../..')).digest('hex').slice(0, 8)}`,
);
