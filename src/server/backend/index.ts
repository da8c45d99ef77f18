import { accessSync, constants, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { DISK_FULL, hasNoRoom, isDiskFull } from '../../lib/disk-full';
import { UserError } from '../../lib/user-error';
import { answer } from '../api/exchange';
import { stopListening } from '../listen';
import { keysOf, type Keys } from './keys';
import { startLite, type Supabase } from './lite';
import { lockAddress, takeLock } from './lock';

const PURGE_EVERY_MS = 60 * 60 * 1000;

export interface Backend extends Supabase {
  publishableKey: string;
  secretKey: string;
  /** Starts the database now, which takes seconds. Otherwise the first request does. */
  start(): Promise<unknown>;
}

export class DataInUseError extends UserError {}

export const databaseFolder = (dataDir: string) => resolve(dataDir, 'database');

async function startDatabase(dataDir: string, keys: Keys) {
  const folder = databaseFolder(dataDir);
  // A first start that was killed leaves half a database, which never took a request.
  const unfinished = join(dataDir, 'unfinished');
  if (existsSync(unfinished)) rmSync(folder, { recursive: true, force: true });
  if (!existsSync(folder)) writeFileSync(unfinished, '');

  const supabase = await startLite(folder, keys).catch((error: Error) => {
    if (hasNoRoom(dataDir)) throw new UserError(DISK_FULL);
    if (error instanceof UserError) throw error;
    throw new UserError(
      `the database in ${folder} cannot be opened (${error.message}). Restore a copy of it, or set DATA_DIR to a new folder.`,
    );
  });
  rmSync(unfinished, { force: true });

  const purge = () =>
    supabase.query('select public.purge_expired()').catch((error: Error) => {
      console.warn(`warning: expired data could not be purged: ${error.message}`);
    });
  await purge();
  const timer = setInterval(purge, PURGE_EVERY_MS).unref();
  const close = () => {
    clearInterval(timer);
    return supabase.close();
  };
  return { ...supabase, close };
}

/** Takes a data folder for this process, and gives the embedded Supabase that lives in it. */
export async function openBackend(dataDir: string): Promise<Backend> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    if (isDiskFull(error)) throw error;
    const { message } = error as Error;
    throw new UserError(`DATA_DIR must be a folder that can be written to (${message}).`);
  }

  // Unreferenced, so that a failure before `close` cannot keep the process alive.
  const lock = createServer().unref();
  if (!(await takeLock(lock, lockAddress(dataDir)))) {
    throw new DataInUseError(
      `the data in ${resolve(dataDir)} is in use by another server or export. Stop that one, or set DATA_DIR to another folder.`,
    );
  }

  const keys = keysOf(dataDir);
  let database: Promise<Supabase> | undefined;
  let closed: Promise<void> | undefined;
  const start = () => (database ??= startDatabase(dataDir, keys));
  const fetch = async (request: Request) => (await start()).fetch(request);
  lock.on('request', (request, response) => {
    if (closed) response.destroy();
    else void answer(request, response, request.url ?? '/', fetch);
  });

  const close = async () => {
    await (await database?.catch(() => undefined))?.close();
    await stopListening(lock);
  };
  return {
    publishableKey: keys.publishableKey,
    secretKey: keys.secretKey,
    start,
    fetch,
    query: async (sql) => (await start()).query(sql),
    close: () => (closed ??= close()),
  };
}
