import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { freePort, listenOnPort, stopListening } from '../../src/server/listen';
import { proxyTo } from '../../src/server/preview';
import { startServer } from '../../src/server/server';
import { statusOf } from './raw-request';

const gatsby = createServer((incoming, response) => incoming.pipe(response.writeHead(201)));
gatsby.on('upgrade', (_, socket) => {
  socket.write(
    'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  socket.pipe(socket);
});

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer({ port: 0, prefix: '', ...proxyTo(await listenOnPort(gatsby, 0)) });
});
afterAll(() => server.close().then(() => stopListening(gatsby)));

const upgrade = (headers = {}) =>
  once(
    request(server.url, {
      headers: { connection: 'Upgrade', upgrade: 'websocket', ...headers },
    }).end(),
    'upgrade',
  );

test('passes requests and replies on', async () => {
  const reply = await fetch(`${server.url}/___graphql`, { method: 'POST', body: 'query' });
  expect([reply.status, await reply.text()]).toEqual([201, 'query']);
});

test('passes websockets on', async () => {
  const [, socket] = await upgrade();
  socket.write('reload');
  expect(String(await once(socket, 'data'))).toBe('reload');
});

test('shows drafts to no other site', async () => {
  expect(await statusOf(server.url, '/', { headers: { host: 'rebound.example' } })).toBe(403);
  await expect(upgrade({ origin: 'https://other.example' })).rejects.toThrow('socket hang up');
});

test('asks the browser to come back while Gatsby starts', async () => {
  const early = await startServer({ port: 0, prefix: '', ...proxyTo(await freePort(0)) });
  const reply = await fetch(early.url);
  await early.close();
  expect([reply.status, reply.headers.get('refresh')]).toEqual([503, '2']);
});

test('lists the mistakes, and names them while they keep Gatsby from starting', async () => {
  const problem = { file: 'content/a.md', line: 3, column: 7, severity: 'error', message: 'No.' };
  const preview = proxyTo(await freePort(0), () => [problem]);
  const early = await startServer({ port: 0, prefix: '', ...preview });
  const page = await (await fetch(early.url)).text();
  const list = await (await fetch(`${early.url}/__problems`)).json();
  const foreign = await statusOf(early.url, '/__problems', { headers: { host: 'other.example' } });
  await early.close();
  expect(page).toContain('content/a.md:3:7: error: No.');
  expect([list, foreign]).toEqual([[problem], 403]);
});
