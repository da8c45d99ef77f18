import { recall, remember } from '../../lib/tab-memory';
import { scrub } from './addresses';

interface Arrival {
  query: string;
  referrer: string;
}

/** How the visitor came to the site in this tab. A lead sent pages later is credited to it. */
export const arrival = () => recall<Arrival>('arrival');

/** Notes the first page of the visit, or a later one that a campaign link led to. */
export function noteArrival(search: string) {
  if (!arrival() || search.includes('utm_'))
    remember('arrival', { query: scrub(search), referrer: scrub(document.referrer) });
}
