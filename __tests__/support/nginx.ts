import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { readRules } from '../../src/publish/hosts/rules';
import { freePort } from '../../src/server/listen';

export const nginx = ['nginx', '/usr/sbin/nginx'].find((path) => !spawnSync(path, ['-v']).error);

/** Runs `test` with the origin of a real nginx that serves a build as docs/hosts.md says. */
export async function underNginx(root, test) {
  const home = mkdtempSync(join(tmpdir(), 'site-nginx-'));
  const site = join(home, 'www', readRules(root).prefix);
  mkdirSync(dirname(site), { recursive: true });
  symlinkSync(root, site);

  const port = await freePort(0);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const configuration = `
    daemon off;
    pid nginx.pid;
    error_log stderr warn;
    ${userInfo().uid === 0 ? 'user root;' : ''}
    events {}
    http {
      access_log off;
      log_not_found off;
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen 127.0.0.1:${port}; root "${home}/www"; include "${site}/_nginx.conf"; }
    }`;
  writeFileSync(join(home, 'nginx.conf'), configuration);

  const server = spawn(nginx, ['-p', home, '-c', 'nginx.conf']);
  const closed = once(server, 'close');
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  const origin = `http://127.0.0.1:${port}`;
  try {
    while (!(await fetch(origin).catch(() => false))) {
      if (server.exitCode !== null) throw new Error(`nginx did not start: ${log}`);
      await delay(50);
    }
    await test(origin);
    if (log.includes('[warn]')) throw new Error(log);
  } finally {
    server.kill();
    await closed;
    rmSync(home, { recursive: true });
  }
}
