import type { Site } from '../../components/use-site';
import { codeReturn, forgetSignIn, hasStoredSignIn, isTokenReturn } from './stored';
import type { AuthActions, AuthState, Engine, Outcome } from './types';
import { visitor } from './visitor';

const RESTORE_MS = 3000;
const SIGN_OUT_MS = 1500;

/** Loads the engine when there is work for it, and keeps a slow or absent one from blocking a page. */
export function createController(
  site: Site,
  setState: (next: AuthState | ((state: AuthState) => AuthState)) => void,
) {
  let engine: Promise<Engine> | undefined;

  const run = (action: (engine: Engine) => Promise<Outcome>) => {
    engine ??= (
      process.env.GATSBY_BACKEND === 'local' || process.env.GATSBY_BACKEND === 'hosted'
        ? import('./supabase-engine')
        : import('./demo-engine')
    ).then(({ startEngine }) => startEngine(setState, site));
    // A download that failed is tried again next time.
    engine.catch(() => (engine = undefined));
    return engine.then(action).catch((error: Error) => {
      console.warn('Sign-in is unavailable.', error);
      return { error };
    });
  };

  function sync() {
    if (!engine) {
      const signedIn = hasStoredSignIn();
      if (!signedIn && !codeReturn() && !isTokenReturn()) return setState(visitor);
      setState({ ...visitor, signedIn, loading: true });
      setTimeout(() => setState((state) => ({ ...state, loading: false })), RESTORE_MS);
    }
    void run((engine) => engine.sync());
  }

  const actions: AuthActions = {
    signUp: (credentials) => run((engine) => engine.signUp(credentials)),
    signIn: (credentials) => run((engine) => engine.signIn(credentials)),

    async signOut(scope = 'local') {
      const told = run((engine) => engine.signOut(scope));
      if (scope === 'others') return told;

      // supabase-js keeps the sign-in unless the server answers, and this must work offline.
      // So it gets a moment to tell the server, and then the sign-in goes whatever came of that.
      setState({ ...visitor, signedIn: true });
      addEventListener('pagehide', forgetSignIn);
      const outcome = await Promise.race([
        told,
        new Promise<Outcome>((resolve) =>
          setTimeout(resolve, SIGN_OUT_MS, { error: new Error('The server did not answer.') }),
        ),
      ]);
      removeEventListener('pagehide', forgetSignIn);
      forgetSignIn();
      setState(visitor);
      sync();
      return outcome;
    },
  };

  return { sync, actions };
}
