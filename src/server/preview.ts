import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import { whyForeign } from './api/local-only';
import { LOOPBACK } from './listen';
import type { ServerOptions } from './server';

const STARTING = 'The preview is starting. This page reloads by itself.';
const PLAIN = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };

/** Passes pages and hot reloading to Gatsby's preview. It shows drafts, so other sites get nothing. */
export function proxyTo(port: number): Required<Pick<ServerOptions, 'pages' | 'websockets'>> {
  // Without an agent, no request meets a kept connection that Gatsby has just closed.
  const proxy = createProxyServer({ target: `http://${LOOPBACK}:${port}`, agent: false });
  // A websocket that is cut off on this side would stay open on Gatsby's.
  proxy.on('proxyReqWs', (upstream, _request, socket) =>
    socket.on('close', () => upstream.socket?.destroy()),
  );
  return {
    pages(request, response) {
      const foreign = whyForeign(request);
      if (foreign) return void response.writeHead(403, PLAIN).end(foreign);
      proxy.web(request, response).catch(() => {
        if (response.headersSent) response.destroy();
        else response.writeHead(503, { ...PLAIN, refresh: '2' }).end(STARTING);
      });
    },

    websockets(request, socket, head) {
      if (whyForeign(request)) return void socket.destroy();
      proxy.ws(request, socket as Socket, {}, head).catch(() => socket.destroy());
    },
  };
}
