import type { AuthState } from './types';

export const visitor: AuthState = { signedIn: false, loading: false, developerBypass: false };
