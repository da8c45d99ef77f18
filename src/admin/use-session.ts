import type { Session } from '@supabase/supabase-js';
import { useEffect, useState } from 'react';
import { LOCAL_STAFF } from '../lib/staff';
import { auth } from './api';

/** The link that a local server prints holds a password, in the part that no request carries. */
async function followLocalLink() {
  const password = new URLSearchParams(location.hash.slice(1)).get('key');
  if (process.env.GATSBY_BACKEND !== 'local' || !password) return;
  history.replaceState(null, '', location.pathname + location.search);
  await auth.signInWithPassword({ email: LOCAL_STAFF, password });
}

/** Undefined until it is known, and null for nobody. */
export function useSession() {
  const [session, setSession] = useState<Session | null>();
  useEffect(() => {
    const listening = followLocalLink().then(() =>
      auth.onAuthStateChange((_, next) => setSession(next)),
    );
    addEventListener('hashchange', followLocalLink);
    return () => {
      removeEventListener('hashchange', followLocalLink);
      void listening.then(({ data }) => data.subscription.unsubscribe());
    };
  }, []);
  return session;
}
