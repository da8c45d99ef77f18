import type { Site } from '../../components/use-site';
import { standInUser } from './stand-in';
import { storage, unsaved } from './storage';
import { STORAGE_KEY, takeSignIn } from './stored';
import type { AuthState, Engine, Publish } from './types';
import { visitor } from './visitor';

const user = standInUser('demo-user', 'demo@example.com');
const STORED = JSON.stringify({ user });

const demoUser: AuthState = {
  ...visitor,
  signedIn: true,
  user,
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
export function startEngine(publish: Publish, { startingPlan }: Site): Engine {
  async function sync() {
    const present = storage.getItem(STORAGE_KEY) === STORED;
    if (!present) takeSignIn();
    publish(present ? { ...demoUser, plan: startingPlan ?? undefined } : visitor);
    return { error: null };
  }

  function signIn() {
    storage.setItem(STORAGE_KEY, STORED);
    return sync();
  }

  function revoke() {
    unsaved.clear();
    return sync();
  }

  return { sync, signIn, signUp: signIn, signOutOthers: sync, revoke };
}
