import { withPrefix } from 'gatsby';
import type { Site } from '../../components/use-site';
import { deployment } from '../../lib/deployment';
import type { Access, Permissions } from './types';

interface Reply {
  permissions?: Permissions | null;
  developer_bypass_active?: unknown;
  user?: { plan?: unknown } | null;
}

const ROUTE = '/api/auth/me';

/** Asks what a user may do. The site works without the answer, so a failure only warns. */
export async function fetchAccess(
  token: string,
  site: Site,
): Promise<Access | 'refused' | undefined> {
  const address = deployment.backend === 'local' ? withPrefix(ROUTE) : site.appUrl?.concat(ROUTE);
  if (!address) return undefined;
  try {
    const response = await fetch(address, {
      headers: { authorization: `Bearer ${token}` },
      cache: 'no-store',
    });
    if (response.status === 401) return 'refused';
    if (!response.ok) throw new Error(`${ROUTE} answered ${response.status}`);
    const reply = (await response.json()) as Reply;
    return {
      permissions: reply.permissions ?? undefined,
      plan: site.plans.find(({ id }) => id === reply.user?.plan)?.id,
      developerBypass: reply.developer_bypass_active === true,
    };
  } catch (error) {
    console.warn('Permissions could not be fetched.', error);
    return undefined;
  }
}
