import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { filesIn } from './files';
import { scratch } from './scratch';

interface Options {
  /** Kept afterwards. Without it, a temporary folder that `close` removes. */
  dataDir?: string;
  /** Any free port by default. */
  port?: number;
  prefix?: string;
  /** The built site to serve. */
  root?: string;
  /** `LEAD_WEBHOOK_URL` and its like. Those of the environment are never used. */
  webhooks?: Record<string, string>;
}

const project = join(__dirname, '..', '..');

/** Names the code that makes a database. */
function databaseVersion() {
  const hash = createHash('sha1').update(readFileSync(join(project, 'package-lock.json')));
  for (const folder of ['supabase/migrations', 'src/server/backend'])
    for (const name of filesIn(join(project, folder)))
      hash.update(name).update(readFileSync(join(project, folder, name)));
  return hash.digest('hex').slice(0, 12);
}

/** A temporary data folder with an empty database. A copy starts in a third of a new one's time. */
export async function newDataFolder() {
  const model = join(scratch, `database-${databaseVersion()}`);
  if (!existsSync(model)) {
    mkdirSync(scratch, { recursive: true });
    const dataDir = mkdtempSync(`${model}-`);
    await (await startEmbedded({ dataDir })).close();
    if (!existsSync(model)) renameSync(join(dataDir, 'database'), model);
    rmSync(dataDir, { recursive: true });
  }
  const dataDir = mkdtempSync(join(tmpdir(), 'site-data-'));
  cpSync(model, join(dataDir, 'database'), { recursive: true });
  return dataDir;
}

export type Embedded = Awaited<ReturnType<typeof startEmbedded>>;

/**
 * Starts the real local server and database in a process of their own. To know the key before
 * building a site for it, call `keysOf(dataDir)` from src/server/backend/keys.ts.
 */
export async function startEmbedded(options: Options = {}) {
  const dataDir = options.dataDir ?? (await newDataFolder());
  const child = fork(
    join(__dirname, 'embedded-process.ts'),
    [JSON.stringify({ port: 0, prefix: '', root: 'public', ...options, dataDir })],
    { cwd: project, execArgv: ['--require', 'tsx/cjs'] },
  );
  const exited = once(child, 'exit');
  async function reply() {
    const [message] = await Promise.race([
      once(child, 'message'),
      exited.then(() => [{ error: 'the embedded server stopped' }]),
    ]);
    if (message.error) throw new Error(message.error);
    return message;
  }

  const started: { url: string; publishableKey: string; secretKey: string } = await reply();
  return {
    ...started,
    dataDir,
    /** Runs one statement as the owner of the database. Await it before the next. */
    async sql<Row = Record<string, unknown>>(statement: string): Promise<Row[]> {
      child.send(statement);
      return (await reply()).rows;
    },
    /** Ends the process as `kill -9` does, and keeps the data. */
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
    async close() {
      if (child.connected) child.disconnect();
      await exited;
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
