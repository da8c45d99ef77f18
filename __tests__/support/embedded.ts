import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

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

export type Embedded = Awaited<ReturnType<typeof startEmbedded>>;

/**
 * Starts the real local server and database in a process of their own. To know the key before
 * building a site for it, call `keysOf(dataDir)` from src/server/backend/keys.ts.
 */
export async function startEmbedded(options: Options = {}) {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'site-data-'));
  const child = fork(
    join(__dirname, 'embedded-process.ts'),
    [JSON.stringify({ port: 0, prefix: '', root: 'public', ...options, dataDir })],
    { cwd: join(__dirname, '..', '..'), execArgv: ['--require', 'tsx/cjs'] },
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
