import { apiRequest } from '../../../supabase/functions/deliver-leads/request';
import type { Backend } from '../backend';
import { localAccess } from '../backend/keys';
import { refusal, type Handler } from './exchange';
import { me } from './me';

export const PAGEVIEW_PATH = '/api/analytics/pageview';

const only =
  (method: string, handler: Handler): Handler =>
  async (request) =>
    request.method === method ? handler(request) : refusal(405, `use ${method}`, { allow: method });

async function pageview(request: Request, backend: Backend) {
  const view: unknown = await request.json().catch(() => undefined);
  if (view === undefined) return refusal(400, 'the body must be JSON');
  const access = localAccess(backend.publishableKey);
  const passed = apiRequest(access, '/rest/v1/rpc/record_pageview', { view });
  passed.headers.set('cf-connecting-ip', request.headers.get('cf-connecting-ip') ?? '');
  return backend.fetch(passed);
}

/** The handler of a path below the site's prefix, if the back end has one. */
export function routeTo(path: string, backend: Backend): Handler | undefined {
  if (path === PAGEVIEW_PATH) return only('POST', (request) => pageview(request, backend));
  if (path === '/api/auth/me') return only('GET', (request) => me(request, backend));
  if (/^\/(rest|auth)\/v1\//.test(path)) return backend.fetch;
  return undefined;
}
