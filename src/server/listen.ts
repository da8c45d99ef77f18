import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, ListenOptions } from 'node:net';
import { UserError } from '../lib/user-error';

export const LOOPBACK = '127.0.0.1';

/** Starts listening, or answers false where the address is taken. */
export async function listen(server: Server, address: ListenOptions) {
  try {
    await once(server.listen(address), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

/** Listens on a loopback port, or on any free one for 0, and returns it. */
export async function listenOnPort(server: Server, port: number) {
  const advice = 'Set PORT to another number.';
  const listening = await listen(server, { host: LOOPBACK, port }).catch((error: Error) => {
    throw new UserError(`port ${port} cannot be used (${error.message}). ${advice}`);
  });
  if (!listening) throw new UserError(`port ${port} is in use by another program. ${advice}`);
  return (server.address() as AddressInfo).port;
}

export async function stopListening(server: Server) {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** Makes sure that a port is free, or finds a free one for 0, without keeping it. */
export async function freePort(port: number) {
  const probe = createServer();
  const found = await listenOnPort(probe, port);
  await stopListening(probe);
  return found;
}
