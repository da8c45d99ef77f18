import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

test('stats --sample serves pages that are marked as made up, and leaves nothing behind', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'site-sample-'));
  const command = spawn(process.execPath, ['src/cli/run.mjs', 'stats', '--sample'], {
    env: { ...process.env, TMPDIR: folder, DATA_DIR: join(folder, 'own') },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(command, 'exit');
  try {
    let link = '';
    for await (const line of createInterface(command.stdout))
      if ((link = /http\S+/.exec(line)?.[0] ?? '')) break;
    expect(link).toMatch(/\/admin\/#key=\w+$/);
    expect(await (await fetch(link)).text()).toMatch('data-sample');
  } finally {
    command.kill('SIGINT');
    await exited;
  }
  expect(readdirSync(folder).filter((name) => /^(own|site-scratch)/.test(name))).toEqual([]);
  rmSync(folder, { recursive: true });
}, 600_000);
