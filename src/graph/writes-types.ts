import { isRebuild } from './is-rebuild';
import { isLive } from './live';

/** The types of the queries follow the code alone, but a preview writes them again at every save. */
export const writesTypes = () => (isLive ? Boolean(process.env.SITE_TYPES) : !isRebuild());
