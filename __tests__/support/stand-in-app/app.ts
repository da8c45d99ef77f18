// The least app that does what docs/auth.md asks of the real one.
import { join } from 'node:path';
import { createServerClient, parseCookieHeader, serializeCookieHeader } from '@supabase/ssr';
import { buildSync } from 'esbuild';
import { builds } from '../builds';

const { settings } = builds.hosted;
const url = settings.GATSBY_SUPABASE_URL;
const key = settings.GATSBY_SUPABASE_PUBLISHABLE_KEY;
const cookieOptions = {
  domain: settings.GATSBY_AUTH_COOKIE_DOMAIN,
  path: '/',
  sameSite: 'lax',
  secure: true,
};

const cors = {
  'Access-Control-Allow-Origin': new URL(settings.SITE_URL).origin,
  'Access-Control-Allow-Headers': 'authorization',
  Vary: 'Origin',
};

const page = (user) => `<!DOCTYPE html>
  <link rel="icon" href="data:,">
  <h1>${user?.email ?? 'Nobody'}</h1>
  <form data-settings='${JSON.stringify({ url, key, cookieOptions })}'>
    <input name="email" aria-label="Email">
    <input name="password" aria-label="Password">
    <button value="signUp">Sign up</button>
    <button value="signOut">Sign out</button>
  </form>
  <script src="/app.js"></script>`;

/** `supabase` answers a Request as the project does. */
export function standInApp(supabase) {
  const [script] = buildSync({
    entryPoints: [join(__dirname, 'browser.ts')],
    bundle: true,
    write: false,
  }).outputFiles;

  return async (request, response) => {
    const { auth } = createServerClient(url, key, {
      cookieOptions,
      cookies: {
        getAll: () => parseCookieHeader(request.headers.cookie ?? ''),
        setAll: (cookies) =>
          response.setHeader(
            'set-cookie',
            cookies.map(({ name, value, options }) => serializeCookieHeader(name, value, options)),
          ),
      },
      global: { fetch: (...asked) => supabase(new Request(...asked)) },
      // Node 20 has no WebSocket, and nothing here opens one.
      realtime: { transport: Object },
    });

    if (request.url === '/app.js')
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end(script.text);
    if (request.method === 'OPTIONS') return response.writeHead(204, cors).end();

    if (request.url === '/api/auth/me') {
      const { data } = await auth.getUser(request.headers.authorization.replace('Bearer ', ''));
      if (!data.user) return response.writeHead(401, cors).end();
      const user = { id: data.user.id, plan: data.user.app_metadata.plan };
      return response
        .writeHead(200, cors)
        .end(JSON.stringify({ user, permissions: { role: 'user' } }));
    }

    const { data } = await auth.getUser();
    return response.writeHead(200, { 'content-type': 'text/html' }).end(page(data.user));
  };
}
