// The global setup of Jest, and the start of Playwright's.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const remove = (folder) => rmSync(folder, { recursive: true, force: true });

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch ({ code }) {
    return code === 'EPERM';
  }
}

/**
 * Points the temporary folder of this run, and of all that it starts, at a folder that goes when the
 * run ends. One that a killed run has left goes now.
 */
export default function ownTemporaryFolder() {
  const system = (process.env.TEST_SYSTEM_TMP ??= tmpdir());
  for (const name of readdirSync(system)) {
    const pid = /^site-run-(\d+)$/.exec(name)?.[1];
    if (pid && (pid === `${process.pid}` || !isRunning(Number(pid)))) remove(join(system, name));
  }
  const folder = join(system, `site-run-${process.pid}`);
  mkdirSync(folder);
  process.env.TMPDIR = process.env.TEMP = folder;
  process.once('exit', () => remove(folder));
}
