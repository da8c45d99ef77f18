import { once } from 'node:events';
import { request, type RequestOptions } from 'node:http';

/** Sends what `fetch` would tidy away: a Host header, or `..` in a path. */
export async function statusOf(
  url: string,
  path: string,
  { body, ...options }: RequestOptions & { body?: string },
) {
  const [reply] = await once(
    request(url, { ...options, path, agent: false }).end(body),
    'response',
  );
  return reply.resume().statusCode;
}
