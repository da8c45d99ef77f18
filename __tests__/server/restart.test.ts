import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lockAddress, takeLock } from '../../src/server/backend/lock';
import { stopListening } from '../../src/server/listen';
import { startEmbedded, type Embedded } from '../support/embedded';
import { aLead, raiseLimits, runCommand, submit } from '../support/leads';

const dataDir = mkdtempSync(join(tmpdir(), 'site-restart-'));
const acknowledged: string[] = [];
let killed: Embedded;
let server: Embedded;

beforeAll(async () => {
  // What a first start leaves when it is killed.
  mkdirSync(join(dataDir, 'database'));
  writeFileSync(join(dataDir, 'database', 'PG_VERSION'), '17');
  writeFileSync(join(dataDir, 'unfinished'), '');
  killed = await startEmbedded({ dataDir });

  await raiseLimits(killed);
  await killed.sql(`insert into leads (id, kind, fields, page, created_at)
    select gen_random_uuid(), 'aged', '{"email": "a@b"}', age, now() - age::interval
    from unnest('{23 months,25 months}'::text[]) age`);
  await killed.sql(`insert into pageviews (id, keywords, page, created_at)
    select gen_random_uuid(), '{}', age, now() - age::interval
    from unnest('{12 months,14 months}'::text[]) age`);
  await killed.sql("insert into private.rate_counts values ('lead', 'aged', now())");

  async function submitUntilKilled() {
    for (;;) {
      const lead = aLead();
      const reply = await submit(killed, lead).catch(() => undefined);
      if (!reply?.ok) return;
      if (acknowledged.push(lead.id) === 60) await killed.kill();
    }
  }
  await Promise.all(Array.from({ length: 10 }, submitUntilKilled));
  await killed.kill();
  server = await startEmbedded({ dataDir });
});

afterAll(async () => {
  await server.close();
  rmSync(dataDir, { recursive: true });
});

test('a server killed mid-stream restarts with its keys and every acknowledged lead', async () => {
  expect(acknowledged.length).toBeGreaterThanOrEqual(60);
  const stored = await server.sql<{ id: string }>('select id from leads');
  expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(server.publishableKey).toBe(killed.publishableKey);
  expect((await submit(server, aLead())).status).toBe(204);
});

test('starting purges what is past its retention, and only that', async () => {
  expect(await server.sql("select page from leads where kind = 'aged'")).toEqual([
    { page: '23 months' },
  ]);
  expect(await server.sql('select page from pageviews')).toEqual([{ page: '12 months' }]);
  expect(await server.sql("select from private.rate_counts where visitor = 'aged'")).toEqual([]);
});

test('a busy port is reported before anything is built', async () => {
  const { port } = new URL(server.url);
  expect(await runCommand(['start'], { PORT: port, DATA_DIR: dataDir })).toEqual({
    status: 1,
    stdout: '',
    stderr: `error: port ${port} is in use by another program. Set PORT to another number.\n`,
  });
});

test('a second server on the same data is refused', async () => {
  await expect(startEmbedded({ dataDir: join(dataDir, 'database', '..') })).rejects.toThrow(
    'is in use by another server',
  );
});

test('a lock is taken over from a killed holder, but not from a living one', async () => {
  // A socket file, as on macOS, is the kind that a killed holder leaves behind.
  const path = process.platform === 'win32' ? lockAddress(tmpdir()) : join(dataDir, 'lock');
  const holdAndDie =
    "require('net').createServer().listen(process.argv[1], () => process.kill(process.pid, 'SIGKILL'))";
  spawnSync(process.execPath, ['-e', holdAndDie, path]);

  const holder = createServer();
  expect(await takeLock(holder, path)).toBe(true);
  expect(await takeLock(createServer(), path)).toBe(false);
  await stopListening(holder);
});
