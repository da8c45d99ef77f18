import { createBrowserClient } from '@supabase/ssr';
import { createClient } from '@supabase/supabase-js';
import { withPrefix } from 'gatsby';
import { deployment } from '../../lib/deployment';
import { codeReturn, isTokenReturn, signInCookies, STORAGE_KEY, storedItem } from './stored';

/** The domain to share the cookie on. A browser drops a cookie for any domain but its host's own. */
export function sharedDomain(domain: string, hostname: string) {
  const bare = domain.replace(/^\./, '').toLowerCase();
  return bare && `.${hostname}`.endsWith(`.${bare}`) ? bare : undefined;
}

/** A sign-in stays where it was found. A new one goes in the cookie, if that can be shared. */
function usesCookie(domain: string | undefined) {
  // @supabase/ssr refuses tokens that arrive in the address.
  if (isTokenReturn()) return false;
  if (codeReturn()) return codeReturn() === 'cookie';
  return signInCookies().length > 0 || (Boolean(domain) && !storedItem());
}

export function createAuthClient() {
  const url = deployment.supabaseUrl || location.origin + withPrefix('/');
  const domain = sharedDomain(deployment.cookieDomain, location.hostname);

  if (usesCookie(domain)) {
    const cookieOptions = { name: STORAGE_KEY, domain, secure: location.protocol === 'https:' };
    return createBrowserClient(url, deployment.supabaseKey, { cookieOptions, isSingleton: false })
      .auth;
  }
  return createClient(url, deployment.supabaseKey, {
    auth: { storageKey: STORAGE_KEY, flowType: codeReturn() ? 'pkce' : 'implicit' },
  }).auth;
}
