// A site takes this file from the engine's tarball, before anything is installed. So it stands alone.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ name?: string, version?: string, integrity?: string, resolved?: string }} Locked */

/**
 * Our lock files hold no addresses, so that they suit any registry. npm would then fetch each
 * package's whole history to learn one, which is several times the size of the packages.
 *
 * @param {string} text @param {Record<string, unknown>} config npm's
 */
function withAddresses(text, config) {
  /** @type {{ packages: Record<string, Locked> }} */
  const lock = JSON.parse(text);
  for (const [path, locked] of Object.entries(lock.packages)) {
    if (!locked.integrity) continue;
    const name = locked.name ?? path.replace(/.*node_modules\//, '');
    const registry = String(config[`${name.split('/')[0]}:registry`] ?? config.registry);
    const file = `${name.split('/').at(-1)}-${locked.version}.tgz`;
    locked.resolved ??= `${registry.replace(/\/$/, '')}/${name}/-/${file}`;
  }
  return JSON.stringify(lock, null, 2);
}

/**
 * Runs a command of npm that installs from the lock file, and leaves that file as it was.
 *
 * @param {string} cwd @param {string} command
 */
export async function npmInstall(cwd, command) {
  /** @param {string} level */
  async function run(level) {
    const line = `npm ${command} --include=dev --no-audit --no-fund --loglevel=${level}`;
    // A shell finds npm.cmd on Windows. Output goes to stderr, since stdout may be an export.
    const [status] = await once(spawn(line, { cwd, shell: true, stdio: ['ignore', 2, 2] }), 'exit');
    return status === 0;
  }
  const file = join(cwd, 'package-lock.json');
  const text = readFileSync(file, 'utf8');
  const restore = () => readFileSync(file, 'utf8') === text || writeFileSync(file, text);
  const interrupt = () => (restore(), process.exit(1));
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];

  console.error('Installing the packages that this command needs, which may take a few minutes.');
  for (const signal of signals) process.on(signal, interrupt);
  try {
    const config = JSON.parse(execSync('npm config list --json --silent', { cwd }).toString());
    writeFileSync(file, withAddresses(text, config));
    if (await run('silent')) return;
  } catch {
    // A registry may keep its files elsewhere, too. npm finds them below, or says what is wrong.
  } finally {
    restore();
    for (const signal of signals) process.off(signal, interrupt);
  }
  if (await run('error')) return;
  console.error('error: the packages could not be installed. npm says why above.');
  process.exit(1);
}
