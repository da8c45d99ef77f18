import type { User } from '@supabase/supabase-js';
import { apiRequest } from '../../../supabase/functions/deliver-leads/request';
import type { Backend } from '../backend';
import { localAccess } from '../backend/keys';
import { refusal } from './exchange';

/** The local stand-in for the app's `GET /api/auth/me`, for users of the embedded Auth. */
export async function me(request: Request, backend: Backend) {
  const asked = apiRequest(localAccess(backend.publishableKey), '/auth/v1/user');
  asked.headers.set('authorization', request.headers.get('authorization') ?? '');
  const reply = await backend.fetch(asked);
  if (reply.status >= 500) return reply;
  if (!reply.ok) return refusal(401, 'sign in first', { 'www-authenticate': 'Bearer' });

  const user = (await reply.json()) as User;
  // Never user_metadata, which users can write themselves.
  const plan = (user.app_metadata.plan as unknown) ?? null;
  return Response.json({
    user: { ...user, plan },
    permissions: {
      role: 'user',
      // The app's own features are unknown here; the site derives stages from the plan.
      features: [],
      canBypassMFA: false,
      canExtendSession: false,
      hasUnlimitedTokens: plan === 'enterprise',
      maxSessionHours: 24,
    },
    developer_bypass_active: false,
  });
}
