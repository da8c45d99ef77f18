import { createContext, useContext } from 'react';
import type { Auth } from './types';

export const AuthContext = createContext<Auth | undefined>(undefined);

/** Who is signed in, and what they may do. Built HTML and the first render always show a visitor. */
export function useAuth(): Auth {
  const auth = useContext(AuthContext);
  if (!auth) throw new Error('useAuth needs an AuthProvider above it.');
  return auth;
}
