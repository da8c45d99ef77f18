import type { AuthChangeEvent, Session } from '@supabase/supabase-js';
import type { Site } from '../../components/use-site';
import { fetchAccess } from './access';
import { createAuthClient } from './client';
import { forgetSignIn, hasStoredSignIn } from './stored';
import type { Access, Engine, Publish } from './types';
import { visitor } from './visitor';

/** supabase-js checks only that a stored sign-in has its keys, not what they hold. */
const isWhole = (session: Session | null): session is Session =>
  typeof session?.access_token === 'string' &&
  typeof session.user?.id === 'string' &&
  [session.user.email, session.user.phone].every((name) => typeof (name ?? '') === 'string');

export function startEngine(publish: Publish, site: Site): Engine {
  const auth = createAuthClient();
  let session: Session | undefined;
  let access: Access | undefined;
  let lastEvent: AuthChangeEvent | undefined;

  const report = () =>
    publish({
      ...visitor,
      ...access,
      // While the server is down, an expired sign-in stays stored and would come back later.
      signedIn: Boolean(session) || hasStoredSignIn(),
      user: session?.user,
      accessToken: session?.access_token,
      lastEvent,
    });

  async function follow(next: Session | null, userChanged = false) {
    const previous = session;
    session = isWhole(next) ? next : undefined;
    if (session?.user.id !== previous?.user.id) access = undefined;
    report();

    const token = session?.access_token;
    if (!token || (token === previous?.access_token && !userChanged)) return;
    const answer = await fetchAccess(token, site);
    if (!answer || token !== session?.access_token) return;
    access = answer;
    report();
  }

  auth.onAuthStateChange((event, next) => {
    lastEvent = event;
    void follow(next, event === 'USER_UPDATED');
  });

  return {
    signUp: (credentials) => auth.signUp(credentials),
    signIn: (credentials) => auth.signInWithPassword(credentials),
    signOut: (scope) => auth.signOut({ scope }),

    async sync() {
      const { data, error } = await auth.getSession();
      // With no error to explain it, whatever is stored can never be read.
      if (!error && !isWhole(data.session)) forgetSignIn();
      void follow(data.session);
      return { error };
    },
  };
}
