import type { Submission } from './lead';
import { postLead } from './post-lead';

export type Failure = keyof Queries.WordingFormsFailures;
export type Outcome = 'sent' | Failure;

const TIMEOUT_MS = 15_000;
/** The longest that the landing-page email may hold a visitor back from the app. */
const LANDING_MS = 1500;

const demoDelays: Record<string, number> = { trial: 1500, waitlist: 2000, contact: 1000 };

const after = (delay: number, outcome: Outcome) =>
  new Promise<Outcome>((resolve) => setTimeout(resolve, delay, outcome));

/** The one place that knows where a form goes. It never rejects. */
export function deliver(submission: Submission): Promise<Outcome> {
  const { kind } = submission;
  if (process.env.GATSBY_BACKEND === 'demo') return after(demoDelays[kind] ?? 0, 'sent');

  const posted = postLead(submission).catch(() => (navigator.onLine ? 'unavailable' : 'offline'));
  // A slow request is left to finish: if it does, the retry carries the same id.
  return Promise.race(
    kind === 'landing'
      ? [posted.then(() => 'sent' as const), after(LANDING_MS, 'sent')]
      : [posted, after(TIMEOUT_MS, 'timeout')],
  );
}
