import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import { answer, refusal } from './api/exchange';
import { whyForeign } from './api/local-only';
import { PAGEVIEW_PATH, routeTo } from './api/routes';
import type { Backend } from './backend';
import { listenOnPort, LOOPBACK, stopListening } from './listen';

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  /** The site's path prefix, such as `/site`, or an empty string. */
  prefix: string;
  /** Without one, pageviews are accepted and dropped, which is all that a demo build asks for. */
  backend?: Backend;
  /** Answers everything that is not the back end's. It sees the whole path, prefix included. */
  pages: RequestListener;
  websockets?: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

/** Serves the site and its back end from one loopback origin. `url` includes the prefix. */
export async function startServer({ port, prefix, backend, pages, websockets }: ServerOptions) {
  const server = createServer((request, response) => {
    // Parsed first, so that `..` cannot lead from a route to another part of the back end.
    const url = URL.parse(`http://localhost${request.url}`);
    const path = url?.pathname.startsWith(`${prefix}/`) ? url.pathname.slice(prefix.length) : '';
    const route = backend && routeTo(path, backend);

    if (route) {
      const foreign = whyForeign(request);
      const handler = foreign ? async () => refusal(403, foreign) : route;
      void answer(request, response, path + url?.search, handler);
    } else if (path === PAGEVIEW_PATH) response.writeHead(204).end();
    else pages(request, response);
  });

  // Node no longer counts an upgraded connection as one to close.
  const upgraded = new Set<Duplex>();
  if (websockets) {
    server.on('upgrade', (request, socket, head) => {
      upgraded.add(socket.on('close', () => upgraded.delete(socket)));
      websockets(request, socket, head);
    });
  }

  return {
    url: `http://${LOOPBACK}:${await listenOnPort(server, port)}${prefix}`,
    close() {
      for (const socket of upgraded) socket.destroy();
      return stopListening(server);
    },
  };
}
