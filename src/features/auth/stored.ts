// Finds and removes a stored sign-in without supabase-js, which an anonymous visitor never loads.
import { deployment } from '../../lib/deployment';

/** The name that Supabase gives the app's sign-in too: after the first label of the project's host. */
export const STORAGE_KEY = `sb-${/\/\/([^.:/]+)/.exec(deployment.supabaseUrl)?.[1] ?? deployment.backend}-auth-token`;

/** A browser that blocks storage throws at the first touch of it. */
export function unlessBlocked<T>(touch: () => T) {
  try {
    return touch();
  } catch {
    return undefined;
  }
}

const cookies = () => unlessBlocked(() => document.cookie) ?? '';

export const cookieNames = () =>
  cookies()
    .split('; ')
    .map((cookie) => cookie.replace(/=.*/, ''));

/** A long sign-in is split over cookies that end in `.0`, `.1` and so on. */
export const signInCookies = () =>
  cookieNames().filter((name) => name.replace(/\.\d+$/, '') === STORAGE_KEY);

export const storedItem = (key = STORAGE_KEY) => unlessBlocked(() => localStorage.getItem(key));

export const hasStoredSignIn = () => signInCookies().length > 0 || Boolean(storedItem());

/** A script cannot see which domain a cookie was set for, so this tries the host and each parent. */
export function removeCookie(name: string, path = '/') {
  const labels = location.hostname.split('.');
  for (const domain of ['', ...labels.map((_, index) => labels.slice(index).join('.'))]) {
    document.cookie = `${name}=; max-age=0; path=${path}; domain=${domain}`;
  }
}

/** Removes the sign-in, and returns what storage held. */
export function takeSignIn() {
  const taken = { cookies: cookies(), item: storedItem() };
  signInCookies().forEach((name) => removeCookie(name));
  unlessBlocked(() => localStorage.removeItem(STORAGE_KEY));
  return taken;
}

export type Taken = ReturnType<typeof takeSignIn>;

const VERIFIER = `${STORAGE_KEY}-code-verifier`;

/** Where this browser keeps the secret of a sign-in that it began, if the address completes one. */
export const codeReturn = () =>
  /[?&]code=/.test(location.search) &&
  (cookieNames().includes(VERIFIER) ? 'cookie' : storedItem(VERIFIER) && 'storage');

/** Whether the address itself carries a sign-in, as the link in an invitation does. */
export const isTokenReturn = () => /[#&]access_token=/.test(location.hash);
