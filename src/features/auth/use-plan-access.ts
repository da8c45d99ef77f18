import { useSite } from '../../components/use-site';
import { useAuth } from './use-auth';

/** The name of the user's plan and the feature stages that it opens, from `content/plans.yaml`. */
export function usePlanAccess() {
  const { plan } = useAuth();
  return useSite().plans.find(({ id }) => id === plan);
}
