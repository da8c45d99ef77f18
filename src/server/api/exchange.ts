// Between Node's HTTP server and handlers that take a Request and give a Response.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { leadLimits } from '../../lib/lead-limits';

export type Handler = (request: Request) => Promise<Response>;

// The database states the exact limits. This one only keeps a huge body out of memory.
const MAX_BODY_BYTES = 2 * leadLimits.bytes;

// Far deeper than any real body, and far short of what overflows Lite's stack.
const MAX_NESTING = 32;

export const refusal = (status: number, message: string, headers?: HeadersInit) =>
  Response.json({ message }, { status, headers });

/** The body, or undefined as soon as it is too large; the rest is then discarded as it comes. */
const readBody = (request: IncomingMessage) =>
  new Promise<Buffer<ArrayBuffer> | undefined>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });

function isTooDeep(json: string) {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length && depth <= MAX_NESTING; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === '[' || character === '{')) depth++;
    else if (!quoted && (character === ']' || character === '}')) depth--;
  }
  return depth > MAX_NESTING;
}

async function replyTo(request: IncomingMessage, target: string, handler: Handler) {
  const { method = 'GET' } = request;
  if (method === 'TRACE') return refusal(405, 'TRACE is not supported');
  const body = await readBody(request);
  if (!body) return refusal(413, 'the request is too large');
  if (isTooDeep(body.toString())) return refusal(400, 'the body is nested too deeply');

  const headers = new Headers();
  for (const [name, value] of Object.entries(request.headers)) headers.set(name, String(value));
  // Hosted Supabase sets this header, and the rate limits trust it: a caller must not choose it.
  headers.set('cf-connecting-ip', request.socket.remoteAddress ?? '');
  const hasBody = body.length > 0 && method !== 'GET' && method !== 'HEAD';
  return handler(
    new Request(`http://localhost${target}`, { method, headers, body: hasBody ? body : null }),
  );
}

/** Answers a Node request with `handler`, which sees `target` as its path and query. */
export async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  target: string,
  handler: Handler,
) {
  const reply = await replyTo(request, target, handler).catch((error: Error) => {
    if (request.complete) console.error(`error: the back end failed: ${error.message}`);
    return refusal(500, 'the back end failed');
  });
  response.writeHead(reply.status, {
    ...Object.fromEntries(reply.headers),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(Buffer.from(await reply.arrayBuffer()));
}
