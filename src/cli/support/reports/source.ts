import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { UserError } from '../../../lib/user-error';
import { databaseFolder } from '../../../server/backend';
import { localClient } from '../../../server/backend/client';
import { keysOf } from '../../../server/backend/keys';
import { readSettings, withoutHostedBackend, type Settings } from '../../../settings';
import { oneLine } from './terminal';

const TIMEOUT_MS = 60_000;

/** Calls the data API with the secret key: a GET, or with `args` a POST. */
export type Ask = <Reply>(path: string, args?: object) => Promise<Reply>;

interface Source {
  name: string;
  url: string;
  key: string;
  fetch(request: Request): Promise<Response>;
  close?(): Promise<void>;
}

export const localOption = () =>
  new Option('--local', 'use the embedded back end even where hosted settings are set');

export const sourceHelp = `
Uses hosted Supabase where GATSBY_SUPABASE_URL and SUPABASE_SECRET_KEY are set. Otherwise it uses
the embedded back end in DATA_DIR, whether or not its server is running. See docs/backend.md.`;

function hostedSource({ GATSBY_SUPABASE_URL: url, SUPABASE_SECRET_KEY: key }: Settings): Source {
  if (!url || !key) {
    throw new UserError(
      'hosted Supabase needs both GATSBY_SUPABASE_URL and SUPABASE_SECRET_KEY. Set the other one, or add --local.',
    );
  }
  if (!/^[\w.-]+$/.test(key))
    throw new UserError('SUPABASE_SECRET_KEY has characters that no key has. Copy it again.');
  // A redirect would carry the secret key to another address.
  const send = (request: Request) =>
    fetch(request, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  return { name: url, url, key, fetch: send };
}

function localSource({ DATA_DIR }: Settings): Source {
  const name = resolve(DATA_DIR);
  if (!existsSync(databaseFolder(DATA_DIR))) {
    throw new UserError(
      `${name} holds no database. npm start makes one; or set DATA_DIR, or the hosted settings in .env.example.`,
    );
  }
  const key = keysOf(DATA_DIR).secretKey;
  return { name, url: 'http://localhost', key, ...localClient(DATA_DIR) };
}

function adviceFor(status: number) {
  if (status === 401 || status === 403) return 'Check that SUPABASE_SECRET_KEY is its secret key.';
  if (status === 404) return 'Check the address, and upgrade its database with npm run db -- push.';
  return 'Try again.';
}

async function ask<Reply>({ name, url, key, fetch }: Source, path: string, args?: object) {
  const headers = new Headers({ apikey: key, 'content-type': 'application/json' });
  // An older service-role key is a token, and gives its role only as a bearer.
  if (!key.startsWith('sb_')) headers.set('authorization', `Bearer ${key}`);
  const method = args ? 'POST' : 'GET';
  try {
    const reply = await fetch(
      new Request(`${url}/rest/v1/${path}`, { method, headers, body: JSON.stringify(args) }),
    );
    if (reply.status === 204) return undefined as Reply;
    if (reply.ok) return (await reply.json()) as Reply;
    const said = oneLine(await reply.text(), 200);
    throw new UserError(`${name} answered ${reply.status}: ${said}\n${adviceFor(reply.status)}`);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new UserError(`${name} could not be read: ${oneLine(message, 200)}`);
  }
}

/** Runs `job` against the back end that the settings name. */
export async function withSource(
  { local }: { local?: boolean },
  job: (ask: Ask, name: string) => Promise<void>,
) {
  const settings = readSettings(local ? withoutHostedBackend : {});
  const isHosted = settings.GATSBY_SUPABASE_URL ?? settings.SUPABASE_SECRET_KEY;
  const source = isHosted ? hostedSource(settings) : localSource(settings);
  try {
    await job((path, args) => ask(source, path, args), source.name);
  } finally {
    await source.close?.();
  }
}
