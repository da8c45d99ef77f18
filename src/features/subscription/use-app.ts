import { useSite } from '../../components/use-site';

/** The app's addresses, for the pages that the check allows only on a site that has them. */
export const useApp = () => useSite() as Record<'appUrl' | 'loginUrl', string>;
