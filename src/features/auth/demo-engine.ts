import { standInUser } from './stand-in';
import { forgetSignIn, STORAGE_KEY, storedItem, unlessBlocked } from './stored';
import type { AuthState, Engine, Publish } from './types';
import { visitor } from './visitor';

const user = standInUser('demo-user', 'demo@example.com');
const STORED = JSON.stringify({ user });

const demoUser: AuthState = {
  ...visitor,
  signedIn: true,
  user,
  plan: 'light',
  permissions: {
    role: 'user',
    features: [],
    canBypassMFA: false,
    canExtendSession: false,
    hasUnlimitedTokens: false,
    maxSessionHours: 24,
  },
};

/** Without a back end there is one user, whatever the credentials, and it lives in this browser. */
export function startEngine(publish: Publish): Engine {
  // Where storage is blocked or full, the user lasts until the page is reloaded.
  let inMemory = false;

  async function sync() {
    const present = inMemory || storedItem() === STORED;
    if (!present) forgetSignIn();
    publish(present ? demoUser : visitor);
    return { error: null };
  }

  function signIn() {
    unlessBlocked(() => localStorage.setItem(STORAGE_KEY, STORED));
    inMemory = storedItem() !== STORED;
    return sync();
  }

  function signOut(scope?: string) {
    if (scope !== 'others') {
      inMemory = false;
      forgetSignIn();
    }
    return sync();
  }

  return { sync, signIn, signUp: signIn, signOut };
}
