import { Client, DatabaseError } from 'pg';
import { UserError } from '../../../lib/user-error';
import type { Database } from '../../../server/backend/migrations';

const WHERE = 'In the Supabase dashboard, press Connect and copy the session pooler’s string.';
const THIS_MACHINE = /^(localhost|127\.0\.0\.1|\[::1\]|%2F.*|)$/i;

/** `sslmode` means what it means to psql, except that another machine is never spoken to in the clear. */
export function connectionAddress(setting = '') {
  const url = URL.parse(setting);
  if (!setting) throw new UserError(`DATABASE_URL is not set. ${WHERE}`);
  if (setting.includes('[YOUR-PASSWORD]'))
    throw new UserError('DATABASE_URL still has [YOUR-PASSWORD]. Put the password in its place.');
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || url.hash || url.pathname.includes('@')) {
    throw new UserError(
      `DATABASE_URL must look like postgresql://user:password@host:5432/postgres, with # / ? in the password written as %23 %2F %3F. ${WHERE}`,
    );
  }
  url.searchParams.set('uselibpqcompat', 'true');
  if (!url.searchParams.has('sslmode') && !THIS_MACHINE.test(url.hostname))
    url.searchParams.set('sslmode', 'require');
  return url;
}

/** Runs `job` in one session. `name` is the database's address without its password. */
export async function withDatabase(
  setting: string | undefined,
  job: (database: Database, name: string) => Promise<void>,
) {
  const url = connectionAddress(setting);
  const name = url.host + url.pathname;
  let client: Client;
  try {
    client = new Client({ connectionString: url.href, connectionTimeoutMillis: 15_000 });
    await client.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new UserError(`${name} could not be opened: ${message || code}. Check DATABASE_URL.`);
  }

  // The query that a lost connection interrupts fails too, and is what reports it.
  let isLost = false;
  client.on('error', () => (isLost = true));
  const query = <Row>(sql: string, values?: unknown[]) => client.query<Row & object>(sql, values);
  try {
    await job({ query, exec: query }, name);
  } catch (error) {
    if (!isLost && !(error instanceof DatabaseError)) throw error;
    throw new UserError(`${name} failed: ${(error as Error).message}`);
  } finally {
    await client.end();
  }
}
