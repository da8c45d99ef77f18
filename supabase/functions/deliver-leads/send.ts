import type { Destination } from './destinations.ts';
import type { Lead } from './lead.ts';
import { slackMessage } from './slack.ts';

// Under the 30 seconds for which `claim_deliveries` holds a lead.
const TIMEOUT_SECONDS = 15;

export interface Outcome {
  lead: string;
  error?: string;
  /** The seconds that the receiver asked us to wait. */
  wait?: number;
}

/** The signature of the Standard Webhooks specification. */
async function sign(key: string, content: string) {
  const bytes = Uint8Array.from(atob(key), (character) => character.charCodeAt(0));
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const secret = await crypto.subtle.importKey('raw', bytes, algorithm, false, ['sign']);
  const signature = await crypto.subtle.sign(algorithm, secret, new TextEncoder().encode(content));
  return `v1,${btoa(String.fromCharCode(...new Uint8Array(signature)))}`;
}

function event(lead: Lead) {
  const timestamp = new Date(lead.created_at).toISOString();
  return { type: 'lead.created', timestamp, data: { ...lead, created_at: timestamp } };
}

/** Never the error's own message, which may quote the address. */
function reasonFor({ name, cause }: Error) {
  if (name === 'TimeoutError') return `gave no answer in ${TIMEOUT_SECONDS} seconds`;
  const code = (cause as { code?: string } | undefined)?.code;
  return code ? `could not be reached (${code})` : 'could not be reached';
}

/** Makes one attempt. It never rejects. */
export async function send(lead: Lead, { url, format, key }: Destination): Promise<Outcome> {
  const body = JSON.stringify(format === 'slack' ? slackMessage(lead) : event(lead));
  const sentAt = String(Math.floor(Date.now() / 1000));
  const headers = new Headers({
    'content-type': 'application/json',
    // The same for every attempt, so that a receiver can drop a repeat.
    'webhook-id': lead.id,
    'webhook-timestamp': sentAt,
  });
  if (key) headers.set('webhook-signature', await sign(key, `${lead.id}.${sentAt}.${body}`));

  try {
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    // Followed, a redirect would turn the POST into a GET whose success delivers nothing.
    const reply = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    await reply.body?.cancel();
    if (reply.ok) return { lead: lead.id };
    const wait = Number(reply.headers.get('retry-after')) || undefined;
    return { lead: lead.id, error: `answered ${reply.status}`, wait };
  } catch (error) {
    return { lead: lead.id, error: reasonFor(error as Error) };
  }
}
