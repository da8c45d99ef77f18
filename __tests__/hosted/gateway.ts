import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { escapeLiteral, type DatabaseError, type QueryResult } from 'pg';
import { listenOnPort, stopListening } from '../../src/server/listen';
import type { Project } from './postgres';

export const KEYS = { publishable: 'sb_publishable_test', secret: 'sb_secret_test' };

const literal = (value: unknown) =>
  escapeLiteral(typeof value === 'string' ? value : JSON.stringify(value));

async function statementFor(request: IncomingMessage) {
  const [, isCall, name] = /^\/rest\/v1\/(rpc\/)?(\w+)/.exec(request.url ?? '') ?? [];
  if (!isCall) return `select jsonb_agg(${name}) as result from public.${name}`;
  const args = Object.entries(JSON.parse(await text(request)));
  return `select public.${name}(${args.map(([key, value]) => `${key} => ${literal(value)}`)}) as result`;
}

export type Gateway = Awaited<ReturnType<typeof startGateway>>;

/** Stands in for Supabase's gateway, PostgREST and pg_net, none of which Debian has. */
export async function startGateway({ pool }: Project) {
  async function answer(request: IncomingMessage): Promise<[status: number, body?: unknown]> {
    if (request.method === 'OPTIONS') return [200];
    if (request.url === '/functions/v1/deliver-leads')
      return [gateway.worker ? (await fetch(gateway.worker, { method: 'POST' })).status : 404];

    const role = request.headers.apikey === KEYS.secret ? 'service_role' : 'anon';
    try {
      const results = (await pool.query(
        `set local role ${role}; set local request.headers = ${literal(gateway.addsToRequests)};
         ${await statementFor(request)}`,
      )) as unknown as QueryResult[];
      const { result } = results[2].rows[0];
      return result === '' ? [204] : [200, result];
    } catch (error) {
      const { code = '', message } = error as DatabaseError;
      return [code === '42501' ? 401 : Number(/^PT(\d+)/.exec(code)?.[1] ?? 500), { message }];
    }
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, gateway.addsToReplies).end(JSON.stringify(body));
  });
  const listener = await pool.connect();
  listener.on('notification', ({ payload = '' }) => {
    // As with pg_net, nobody hears of a call that fails.
    fetch(payload, { method: 'POST' }).catch(() => undefined);
  });
  await listener.query('listen http_post');

  const gateway = {
    url: `http://127.0.0.1:${await listenOnPort(server, 0)}`,
    /** Where the Edge Function listens, once it is deployed. */
    worker: '',
    addsToRequests: { 'cf-connecting-ip': '192.0.2.1' } as Record<string, string>,
    addsToReplies: {
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'apikey, content-type',
    } as Record<string, string>,
    async close() {
      listener.release(true);
      await stopListening(server);
    },
  };
  return gateway;
}
