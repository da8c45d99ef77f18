import { createContext, useContext } from 'react';
import type { PlanId } from '../../content/schemas/plans';

export interface Auth {
  plan?: PlanId;
}

export const AuthContext = createContext<Auth>({});

/** Who is signed in, and what they may do. Built HTML and the first render always show a visitor. */
export const useAuth = () => useContext(AuthContext);
