// The Edge Function. The database calls it for each new lead, and every minute while any is due.
import { readDestinations } from './destinations.ts';
import { deliverDue } from './worker.ts';

// Supabase ends a function once it has answered, unless told of work that goes on. Deno does not.
const { EdgeRuntime } = globalThis as { EdgeRuntime?: { waitUntil(work: Promise<unknown>): void } };

const RUN_MS = 40_000;

const environment = Deno.env.toObject();
const { destinations, problems } = readDestinations(environment);
const secretKeys: Record<string, string> = JSON.parse(environment.SUPABASE_SECRET_KEYS ?? '{}');
const worker = {
  url: environment.SUPABASE_URL,
  key: Object.values(secretKeys)[0] ?? environment.SUPABASE_SERVICE_ROLE_KEY,
  fetch,
  destinations,
};

Deno.serve(({ method }) => {
  if (method !== 'POST') return new Response(null, { status: 405, headers: { allow: 'POST' } });
  // With one destination unreadable, routing to the others would leave it out for good.
  if (problems.length > 0 || destinations.length === 0) {
    console.error(problems.join('\n') || 'LEAD_WEBHOOK_URL is not set');
    return new Response(null, { status: 503 });
  }

  // Answers at once: a slow answer would hold up pg_net, which the app may use too.
  const stop = AbortSignal.timeout(RUN_MS);
  const runs = destinations.map((each) => deliverDue(worker, each, stop).catch(console.error));
  EdgeRuntime?.waitUntil(Promise.all(runs));
  return new Response(null, { status: 202 });
});
