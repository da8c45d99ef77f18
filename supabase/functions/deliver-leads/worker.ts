// Uses only web APIs, since it runs both in the local server and, under Deno, as an Edge Function.
import type { Destination } from './destinations.ts';
import type { Lead } from './lead.ts';
import { apiRequest, type Access } from './request.ts';
import { send } from './send.ts';

/** Its key is the secret one. */
interface Worker extends Access {
  fetch(request: Request): Promise<Response>;
  destinations: Destination[];
}

async function call({ fetch, ...access }: Worker, name: string, args: object) {
  const reply = await fetch(apiRequest(access, `/rest/v1/rpc/${name}`, args));
  if (!reply.ok) throw new Error(`${name} answered ${reply.status}: ${await reply.text()}`);
  return reply;
}

/**
 * Sends one destination's leads until none is due or `stop` says so. Any number of these may run at
 * once. Each destination has its own, so that a slow one holds up no other.
 */
export async function deliverDue(worker: Worker, destination: Destination, stop: AbortSignal) {
  const routes = worker.destinations.map(({ name, forms }) => ({ name, forms }));
  const target = destination.name;
  while (!stop.aborted) {
    const claim = await call(worker, 'claim_deliveries', { routes, target });
    const leads = (await claim.json()) as Lead[];
    if (leads.length === 0) return;
    const outcomes = await Promise.all(leads.map((lead) => send(lead, destination)));
    await call(worker, 'finish_deliveries', { target, outcomes });
  }
}
