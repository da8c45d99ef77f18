import type { HelmetProps } from 'react-helmet';
import { onDemand } from './on-demand';

/**
 * A first page can do without the code of its head, which is built. A page of `src/pages/` brings
 * its own Helmet, and that would remove every tag that it is not told of.
 */
export const headOptions = { neededBy: '[data-coded-page]' };

export const Head = onDemand<HelmetProps>(
  () => import('react-helmet').then(({ Helmet }) => Helmet),
  headOptions,
);
