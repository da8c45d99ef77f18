import type { User } from '@supabase/supabase-js';

/** A user that no back end knows. */
export const standInUser = (id: string, email: string): User => ({
  id,
  email,
  aud: 'authenticated',
  role: 'authenticated',
  app_metadata: {},
  user_metadata: {},
  identities: [],
  factors: [],
  created_at: new Date(0).toISOString(),
});
