import { withPrefix } from 'gatsby';
import type { FormName } from '../../content/schemas/forms';
import type { Wording } from '../../content/schemas/wording';
import { config } from '../../lib/config';
import { leadLimits } from '../../lib/lead-limits';
import { leadBody, type Submission } from './lead';

export type Failure = keyof Wording['forms']['failures'];
export type Outcome = 'sent' | Failure;

const TIMEOUT_MS = 15_000;
/** The longest that the landing-page email may hold a visitor back from the app. */
const LANDING_MS = 1500;

const demoDelays: Record<FormName, number> = {
  trial: 1500,
  waitlist: 2000,
  contact: 1000,
  subscribe: 0,
  landing: 0,
};

const outcomes: Record<number, Outcome> = {
  204: 'sent',
  400: 'refused',
  413: 'tooLong',
  429: 'limited',
};

const after = (delay: number, outcome: Outcome) =>
  new Promise<Outcome>((resolve) => setTimeout(resolve, delay, outcome));

async function post(body: string, keepalive: boolean): Promise<Outcome> {
  const path = '/rest/v1/rpc/submit_lead';
  try {
    const response = await fetch(
      config.supabaseUrl ? config.supabaseUrl + path : withPrefix(path),
      {
        method: 'POST',
        headers: { apikey: config.supabaseKey, 'content-type': 'application/json' },
        body,
        keepalive,
        credentials: 'omit',
        redirect: 'error',
      },
    );
    // Only 204 is the back end's yes: a captive portal or a catch-all host says 200, with a page.
    return outcomes[response.status] ?? 'unavailable';
  } catch {
    return navigator.onLine ? 'unavailable' : 'offline';
  }
}

/** The one place that knows where a form goes. It never rejects. */
export async function deliver(submission: Submission): Promise<Outcome> {
  const { kind, fields } = submission;
  if (config.backend === 'demo') return after(demoDelays[kind], 'sent');

  const body = leadBody(submission);
  if (kind === 'landing') {
    await Promise.race([post(body, true), after(LANDING_MS, 'timeout')]);
    return 'sent';
  }

  const tooLong = Object.values(fields).some(
    (answer) => [...answer].length > leadLimits.charactersPerField,
  );
  if (tooLong) return 'tooLong';
  // A slow request is left to finish: if it does, the retry carries the same id.
  return Promise.race([post(body, false), after(TIMEOUT_MS, 'timeout')]);
}
