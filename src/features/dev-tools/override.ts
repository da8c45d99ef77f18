import type { Site } from '../../components/use-site';
import { standInUser } from '../auth/stand-in';
import type { Auth, Permissions } from '../auth/types';
import { isLocalHost } from './local-host';
import { chosenPlan, DEV_MODE, isDevMode, save } from './choices';

const developer = standInUser('developer', 'developer@example.com');

const adminDev: Permissions = {
  role: 'admin_dev',
  features: ['all', 'debug_mode'],
  canBypassMFA: true,
  canExtendSession: true,
  hasUnlimitedTokens: true,
  maxSessionHours: 8760,
};

/** Lays the developer's settings over the real sign-in. No server sees them. */
export function override(auth: Auth, { plans }: Site): Auth {
  if (!isLocalHost()) return auth;
  if (!isDevMode()) return auth.user ? { ...auth, plan: chosenPlan(plans) ?? auth.plan } : auth;

  return {
    ...auth,
    signedIn: true,
    loading: false,
    user: developer,
    accessToken: undefined,
    permissions: adminDev,
    plan: chosenPlan(plans) ?? plans[0]?.id,
    developerBypass: true,
    signOut(scope) {
      if (scope !== 'others') save(DEV_MODE, 'off');
      return auth.signOut(scope);
    },
  };
}
