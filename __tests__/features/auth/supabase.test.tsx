import { act, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { sharedDomain } from '../../../src/features/auth/client';
import { takeSignIn, hasStoredSignIn } from '../../../src/features/auth/stored';
import { content } from '../../support/content';
import { pass, renderWithAuth } from '../../support/providers';
import { asCookie, session, user } from '../../support/sign-in';

jest.mock('../../../src/lib/deployment', () => ({
  deployment: {
    backend: 'hosted',
    supabaseUrl: 'https://project.supabase.example',
    supabaseKey: 'sb_publishable_test',
    cookieDomain: '',
  },
}));

const KEY = 'sb-project-auth-token';
const ME = `${content.site.appUrl}/api/auth/me`;
const reply = (body, status = 200) => ({
  ok: status < 400,
  status,
  headers: new Map(),
  json: async () => body,
});

let answers, warn;

beforeEach(() => {
  process.env.GATSBY_BACKEND = 'hosted';
  jest.useFakeTimers();
  warn = jest.spyOn(console, 'warn').mockImplementation();
  answers = {
    '/api/auth/me': () => reply({ permissions: { role: 'user' }, user: { plan: 'pro' } }),
    '/auth/v1/token': () => reply(session()),
    '/auth/v1/logout': () => reply({}, 204),
  };
  global.fetch = jest.fn(async (url) => answers[new URL(url).pathname]());
});

afterEach(() => {
  delete process.env.GATSBY_BACKEND;
  jest.clearAllTimers();
  jest.restoreAllMocks();
  takeSignIn();
  history.replaceState(null, '', '/');
});

async function restore(stored) {
  localStorage.setItem(KEY, typeof stored === 'string' ? stored : JSON.stringify(stored));
  const auth = await renderWithAuth();
  await pass(0);
  return auth;
}

test('a stored sign-in gives the user, the token, the permissions and the plan', async () => {
  const stored = session();
  expect((await restore(stored)).current).toMatchObject({
    user,
    accessToken: stored.access_token,
    permissions: { role: 'user' },
    plan: 'pro',
    developerBypass: false,
    loading: false,
  });
  expect(fetch.mock.calls.map(([url]) => url)).toEqual([ME]);
});

test('a cookie in chunks is read, and Logout removes them all', async () => {
  const stored = session();
  const value = asCookie(stored);
  document.cookie = `${KEY}.0=${value.slice(0, 50)}`;
  document.cookie = `${KEY}.1=${value.slice(50)}`;
  const auth = await renderWithAuth();
  await waitFor(() => expect(auth.current.user).toEqual(user));

  answers['/auth/v1/logout'] = () => reply({}, 500);
  await act(() => auth.current.signOut());
  expect(document.cookie).toBe('');
  const [url, { headers }] = fetch.mock.calls.at(-1);
  expect(url).toContain('/logout?scope=local');
  expect(headers.Authorization).toBe(`Bearer ${stored.access_token}`);
});

test('a code in the address completes a sign-in that this browser began', async () => {
  localStorage.setItem(`${KEY}-code-verifier`, '"verifier"');
  history.replaceState(null, '', '/?code=abc');
  const auth = await renderWithAuth();
  await waitFor(() => expect(auth.current.user).toEqual(user));
  expect(location.search).toBe('');
});

test.each([
  ['a refusal', () => reply({}, 500)],
  ['no connection', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['an empty reply', () => reply(null)],
])('%s from the permissions route only warns', async (_, answer) => {
  answers['/api/auth/me'] = answer;
  const { current } = await restore(session());
  expect([current.user, current.plan]).toEqual([user, undefined]);
  expect(warn).toHaveBeenCalledWith('Permissions could not be fetched.', expect.any(Error));
});

test('a user whom the app refuses is signed out', async () => {
  answers['/api/auth/me'] = () => reply({}, 401);
  expect((await restore(session())).current).toMatchObject({ signedIn: false, user: undefined });
  expect(hasStoredSignIn()).toBe(false);
});

test.each([
  ['a 401 from the app', '/api/auth/me', 401, () => undefined],
  ['the reply to Logout', '/auth/v1/logout', 204, (auth) => auth.signOut()],
])('%s, when it comes late, leaves a newer sign-in alone', async (_, route, status, begin) => {
  let arrive;
  const usual = answers[route];
  answers[route] = () => new Promise((resolve) => (arrive = resolve));
  const auth = await restore(session());
  act(() => void begin(auth.current));
  await pass(1000);

  const newer = session(7200);
  localStorage.setItem(KEY, JSON.stringify(newer));
  answers[route] = usual;
  await pass(1000);
  arrive(reply({}, status));
  await pass(0);
  expect(JSON.parse(localStorage.getItem(KEY))).toEqual(newer);
  expect(auth.current.accessToken).toBe(newer.access_token);
});

test('a refresh that is answered after Logout does not bring the sign-in back', async () => {
  const waiting = [];
  answers['/auth/v1/token'] = () => new Promise((resolve) => waiting.push(resolve));
  const auth = await restore(session(-60));
  act(() => void auth.current.signOut());
  await pass(1500);

  expect(waiting).not.toEqual([]);
  for (const arrive of waiting) arrive(reply(session()));
  await pass(0);
  expect([auth.current.signedIn, hasStoredSignIn()]).toEqual([false, false]);
});

test('an unknown plan is no plan', async () => {
  answers['/api/auth/me'] = () => reply({ user: { plan: 'constructor' } });
  expect((await restore(session())).current.plan).toBeUndefined();
});

test('permissions that arrive after Logout are dropped', async () => {
  let arrive;
  answers['/api/auth/me'] = () => new Promise((resolve) => (arrive = resolve));
  const auth = await restore(session());
  await act(() => auth.current.signOut());
  await act(async () => arrive(reply({ user: { plan: 'pro' } })));
  expect([auth.current.signedIn, auth.current.plan]).toEqual([false, undefined]);
});

test.each([
  ['not JSON', '{"access_token'],
  ['not an object', '7'],
  ['a token that is no text', { ...session(), access_token: 7 }],
  ['a user without an id', { ...session(), user: {} }],
  ['a name that is no text', { ...session(), user: { ...user, email: {} } }],
])('a corrupt sign-in (%s) is dropped', async (_, stored) => {
  // supabase-js logs some of these.
  jest.spyOn(console, 'error').mockImplementation();
  expect((await restore(stored)).current).toMatchObject({ signedIn: false, loading: false });
  expect(hasStoredSignIn()).toBe(false);
});

test('an expired sign-in that the server refuses is dropped', async () => {
  answers['/auth/v1/token'] = () => reply({ error_code: 'refresh_token_not_found' }, 400);
  expect((await restore(session(-60))).current).toMatchObject({ signedIn: false, loading: false });
});

test('a hanging server holds loading for 3 s and Logout for 1.5 s', async () => {
  answers['/auth/v1/token'] = () => new Promise(() => undefined);
  const auth = await restore(session(-60));
  await pass(2999);
  expect(auth.current.loading).toBe(true);
  await pass(1);
  expect(auth.current).toMatchObject({ loading: false, signedIn: true });

  act(() => void auth.current.signOut());
  await pass(1500);
  expect([auth.current.signedIn, hasStoredSignIn()]).toEqual([false, false]);
});

test('the sign-in is gone while Logout still waits, so leaving the page cannot keep it', async () => {
  answers['/auth/v1/logout'] = () => new Promise(() => undefined);
  const auth = await restore(session());
  act(() => void auth.current.signOut());
  expect(hasStoredSignIn()).toBe(false);
  await pass(1500);
});

test('sign-in takes a phone number, and needs that or a mail address', async () => {
  const auth = await renderWithAuth();
  const { error } = await act(() => auth.current.signIn({ password: 'secret' }));
  expect(error.message).toBe('You must provide either an email or phone number and a password');

  await act(() => auth.current.signIn({ phone: '+15555550100', password: 'secret' }));
  expect(JSON.parse(fetch.mock.calls[0][1].body)).toMatchObject({ phone: '+15555550100' });
  expect(auth.current.user).toEqual(user);
});

test('a cookie domain counts only on itself and its subdomains', () => {
  fc.assert(
    fc.property(fc.domain(), fc.stringMatching(/^[a-z]{1,8}$/), (domain, label) => {
      expect(sharedDomain(domain, domain)).toBe(domain);
      expect(sharedDomain(`.${domain.toUpperCase()}`, `${label}.${domain}`)).toBe(domain);
      expect(sharedDomain(domain, label + domain)).toBeUndefined();
      expect(sharedDomain('', domain)).toBeUndefined();
    }),
    { seed: 5 },
  );
});
