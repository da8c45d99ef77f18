import { execFileSync } from 'node:child_process';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { answer } from '../../../src/server/api/exchange';
import { listenOnPort, LOOPBACK, stopListening } from '../../../src/server/listen';
import { serveSite } from '../../../src/server/static';
import { builds } from '../builds';
import { standInApp } from './app';

const { folder, prefix, settings } = builds.hosted;
const hostOf = (url) => new URL(url).host;

/** The embedded back end behind what a hosted project adds: its own key, and access from any origin. */
const hostedProject = (backend) => async (request) => {
  const headers = {
    'access-control-allow-origin': '*',
    'access-control-allow-methods': '*',
    'access-control-allow-headers': '*, authorization',
  };
  if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers });
  for (const name of ['apikey', 'authorization']) {
    const value = request.headers.get(name);
    if (value)
      request.headers.set(
        name,
        value.replace(settings.GATSBY_SUPABASE_PUBLISHABLE_KEY, backend.publishableKey),
      );
  }
  const reply = await backend.fetch(request);
  return new Response(reply.body, {
    status: reply.status,
    headers: { ...Object.fromEntries(reply.headers), ...headers },
  });
};

/**
 * Serves the hosted build, the app and Supabase over HTTPS on loopback. A browser started with `flags`
 * finds each under its own host name, and no other name at all.
 */
export async function startHosts(backend) {
  const supabase = hostedProject(backend);
  const hosts = {
    [hostOf(settings.SITE_URL)]: serveSite({ root: join(folder, 'public'), prefix }),
    [hostOf(settings.GATSBY_WEB_APP_URL)]: standInApp(supabase),
    [hostOf(settings.GATSBY_SUPABASE_URL)]: (request, response) =>
      answer(request, response, request.url, supabase),
  };
  const options = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout -'.split(' ');
  const pem = execFileSync('openssl', options, { stdio: 'pipe' });
  const server = createServer({ key: pem, cert: pem }, (request, response) =>
    hosts[request.headers.host](request, response),
  );
  const port = await listenOnPort(server, 0);

  const rules = Object.keys(hosts).map((host) => `MAP ${host} ${LOOPBACK}:${port}`);
  return {
    flags: [
      '--no-proxy-server',
      '--ignore-certificate-errors',
      `--host-resolver-rules=${rules.join(', ')}, MAP * ~NOTFOUND`,
    ],
    close: () => stopListening(server),
  };
}
