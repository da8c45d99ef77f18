import type { Site } from '../../components/use-site';
import { codeReturn, hasStoredSignIn, isTokenReturn, takeSignIn } from './stored';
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
  let signingOut = false;

  const run = (action: (engine: Engine) => Promise<Outcome>) => {
    engine ??= (
      process.env.GATSBY_BACKEND === 'local' || process.env.GATSBY_BACKEND === 'hosted'
        ? import('./supabase-engine')
        : import('./demo-engine')
    ).then(({ startEngine }) => startEngine((state) => signingOut || setState(state), site));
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
      if (scope === 'others') return run((engine) => engine.signOutOthers());

      // The sign-in goes first, so that this works offline and nothing is left to remove later,
      // when a newer one may have taken its place. The server then gets a moment to be told.
      const taken = takeSignIn();
      signingOut = true;
      setState({ ...visitor, signedIn: true });
      const outcome = await Promise.race([
        run((engine) => engine.revoke(taken, scope)),
        new Promise<Outcome>((resolve) =>
          setTimeout(resolve, SIGN_OUT_MS, { error: new Error('The server did not answer.') }),
        ),
      ]);
      signingOut = false;
      setState(visitor);
      sync();
      return outcome;
    },
  };

  return { sync, actions };
}
