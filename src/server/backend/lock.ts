// Two processes on one PGlite folder would corrupt it. The lock is a listening local socket: the
// system releases it however its holder dies, and other commands can reach the holder through it.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { connect } from 'node:net';
import { listen } from '../listen';

export function lockAddress(dataDir: string) {
  const hash = createHash('sha256').update(realpathSync.native(dataDir)).digest('hex');
  const name = `site-data-${hash.slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  // Not in the data folder, since the path of a socket may have only about 100 characters.
  return process.platform === 'linux' ? `\0${name}` : `/tmp/${name}.sock`;
}

async function isAnswered(path: string) {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      (error: NodeJS.ErrnoException) => error.code !== 'ECONNREFUSED',
    )
    .finally(() => socket.destroy());
}

/** Makes `server` the holder of the lock at `path`, unless a living process has it. */
export async function takeLock(server: Server, path: string): Promise<boolean> {
  if (await listen(server, { path })) return true;
  // Where the socket is a file, it outlives a killed holder.
  if (!path.startsWith('/') || (await isAnswered(path))) return false;
  rmSync(path, { force: true });
  return listen(server, { path });
}
