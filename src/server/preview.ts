import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import { formatDiagnostic } from '../content/diagnostics';
import { currentProblems, type Problem } from '../graph/live/problems';
import { PROBLEMS_PATH } from '../lib/addresses';
import { localOnly, PLAIN, whyForeign } from './api/local-only';
import { LOOPBACK } from './listen';
import type { ServerOptions } from './server';

const STARTING = 'The preview is starting. This page reloads by itself.';
const WAITING = 'The preview will start once this is fixed. This page reloads by itself.';

const whileStarting = (problems: Problem[]) =>
  problems.length > 0 ? [WAITING, ...problems.map(formatDiagnostic)].join('\n\n') : STARTING;

/** Passes pages and hot reloading to Gatsby's preview. It shows drafts, so other sites get nothing. */
export function proxyTo(
  port: number,
  problems = currentProblems,
): Required<Pick<ServerOptions, 'pages' | 'websockets'>> {
  // Without an agent, no request meets a kept connection that Gatsby has just closed.
  const proxy = createProxyServer({ target: `http://${LOOPBACK}:${port}`, agent: false });
  // A websocket that is cut off on this side would stay open on Gatsby's.
  proxy.on('proxyReqWs', (upstream, _request, socket) =>
    socket.on('close', () => upstream.socket?.destroy()),
  );
  return {
    pages: localOnly((request, response) => {
      if (request.url === PROBLEMS_PATH) {
        const headers = { ...PLAIN, 'content-type': 'application/json' };
        return void response.writeHead(200, headers).end(JSON.stringify(problems()));
      }
      proxy.web(request, response).catch(() => {
        if (response.headersSent) response.destroy();
        else response.writeHead(503, { ...PLAIN, refresh: '2' }).end(whileStarting(problems()));
      });
    }),

    websockets(request, socket, head) {
      if (whyForeign(request)) return void socket.destroy();
      proxy.ws(request, socket as Socket, {}, head).catch(() => socket.destroy());
    },
  };
}
