import { existsSync } from 'node:fs';
import { isLive } from './live';

/**
 * The types of the queries follow the code alone, and a change of code empties public/. A preview
 * would write them again at every save.
 */
export const writesTypes = () =>
  isLive ? Boolean(process.env.SITE_TYPES) : !existsSync('public/index.html');
