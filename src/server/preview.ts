import { request as httpRequest, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { whyForeign } from './api/local-only';
import { LOOPBACK } from './listen';
import type { ServerOptions } from './server';

const STARTING = 'The preview is starting. This page reloads by itself.';

const requestHead = ({ method, url, headers }: IncomingMessage) =>
  [
    `${method} ${url} HTTP/1.1`,
    ...Object.entries(headers).map((pair) => pair.join(': ')),
    '\r\n',
  ].join('\r\n');

/** Passes pages and hot reloading to Gatsby's preview. It shows drafts, so other sites get nothing. */
export function proxyTo(port: number): Required<Pick<ServerOptions, 'pages' | 'websockets'>> {
  return {
    pages(request, response) {
      const plain = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
      const foreign = whyForeign(request);
      if (foreign) return void response.writeHead(403, plain).end(foreign);

      const { method, url: path, headers } = request;
      const upstream = httpRequest({ host: LOOPBACK, port, method, path, headers, agent: false });
      upstream.on('response', (reply) => {
        // Hot reloading is an event stream, whose headers must not wait for a first event.
        response.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
        pipeline(reply, response, () => undefined);
      });
      upstream.on('error', () => {
        if (response.headersSent) response.destroy();
        else response.writeHead(503, { ...plain, refresh: '2' }).end(STARTING);
      });
      response.on('close', () => upstream.destroy());
      request.pipe(upstream);
    },

    websockets(request, socket, head) {
      if (whyForeign(request)) return void socket.destroy();
      const upstream = connect(port, LOOPBACK);
      upstream.write(requestHead(request), 'latin1');
      upstream.write(head);
      pipeline(socket, upstream, socket, () => undefined);
    },
  };
}
