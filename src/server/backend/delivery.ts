import { setTimeout as delay } from 'node:timers/promises';
import type { Backend } from '.';
import {
  readDestinations,
  type Destination,
} from '../../../supabase/functions/deliver-leads/destinations';
import { deliverDue } from '../../../supabase/functions/deliver-leads/worker';
import { UserError } from '../../lib/user-error';
import { localAccess } from './keys';

const POLL_MS = 1000;

export function destinationsOf(environment: Record<string, string | undefined>) {
  const { destinations, problems } = readDestinations(environment);
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return destinations;
}

/** Runs the Edge Function's worker on the embedded database. Returns the function that stops it. */
export function startDelivering({ secretKey, fetch }: Backend, destinations: Destination[]) {
  const worker = { ...localAccess(secretKey), fetch, destinations };
  const running = new AbortController();
  const { signal } = running;

  async function poll(destination: Destination) {
    let lastWarning = '';
    while (!signal.aborted) {
      await deliverDue(worker, destination, signal).catch(({ message }: Error) => {
        if (!signal.aborted && message !== lastWarning)
          console.warn(`warning: leads are waiting to be delivered: ${message}`);
        lastWarning = message;
      });
      await delay(POLL_MS, undefined, { ref: false });
    }
  }
  for (const destination of destinations) void poll(destination);
  return () => running.abort();
}
