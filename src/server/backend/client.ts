import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { DataInUseError, openBackend, type Backend } from '.';
import { lockAddress } from './lock';

const ATTEMPTS = 50;
const PAUSE_MS = 200;

async function askHolder(dataDir: string, request: Request) {
  const { pathname, search } = new URL(request.url);
  const body = await request.text();
  const sent = httpRequest({
    socketPath: lockAddress(dataDir),
    method: request.method,
    path: pathname + search,
    headers: Object.fromEntries(request.headers),
    agent: false,
  }).end(body);
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  const bytes = new Uint8Array(await buffer(reply));
  // A 204 may not have a body, even an empty one.
  return new Response(bytes.length > 0 ? bytes : null, { status: reply.statusCode });
}

/**
 * Reaches a data folder through the process that holds it, or opens it where none does. A holder
 * that stops in the middle of an export is taken over from.
 */
export function localClient(dataDir: string) {
  let own: Backend | undefined;

  async function fetch(request: Request, attempt = 1): Promise<Response> {
    try {
      own ??= await openBackend(dataDir);
    } catch (error) {
      if (!(error instanceof DataInUseError) || attempt === ATTEMPTS) throw error;
      return askHolder(dataDir, request.clone()).catch(() =>
        delay(PAUSE_MS).then(() => fetch(request, attempt + 1)),
      );
    }
    return own.fetch(request);
  }

  return { fetch: (request: Request) => fetch(request), close: async () => own?.close() };
}
