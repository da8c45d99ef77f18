import type { IncomingMessage, RequestListener } from 'node:http';

export const PLAIN = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };

const LOCAL_HOST = /^(([a-z0-9-]+\.)*localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/**
 * Why a request cannot be from this machine's own pages, if so. Listening on loopback is not enough:
 * any site can make a browser post here, or point its own name at 127.0.0.1 and read the replies.
 */
export function whyForeign({ headers: { host = '', origin } }: IncomingMessage) {
  if (!LOCAL_HOST.test(host)) return 'this server answers only at localhost and 127.0.0.1';
  if (origin !== undefined && origin !== `http://${host}`)
    return 'this server answers only its own pages';
  return undefined;
}

export const localOnly =
  (listener: RequestListener): RequestListener =>
  (request, response) => {
    const foreign = whyForeign(request);
    if (foreign) response.writeHead(403, PLAIN).end(foreign);
    else listener(request, response);
  };
