import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../lib/user-error';
import { writeWhole } from '../../lib/write-whole';

const schema = z.object({
  publishableKey: z.string().min(1),
  secretKey: z.string().min(1),
  jwtSecret: z.string().min(1),
});

export type Keys = z.output<typeof schema>;

/** What a request for the embedded back end calls with. No network carries it, so any host will do. */
export const localAccess = (key: string) => ({ url: 'http://localhost', key });

const random = () => randomBytes(24).toString('hex');

/** The keys of a data folder, made on first use. */
export function keysOf(dataDir: string): Keys {
  const file = join(dataDir, 'keys.json');
  if (!existsSync(file)) {
    const keys: Keys = {
      publishableKey: `sb_publishable_${random()}`,
      secretKey: `sb_secret_${random()}`,
      jwtSecret: random(),
    };
    writeWhole(file, JSON.stringify(keys, null, 2), { mode: 0o600 });
  }
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw new UserError(`${file} cannot be read. Delete it to get new keys; the leads are kept.`);
  }
}
