import { deployment } from '../../lib/deployment';
import type { Submission } from './lead';

export type Failure = keyof Queries.WordingFormsFailures;
export type Outcome = 'sent' | Failure;

const TIMEOUT_MS = 15_000;
/** The longest that the landing-page email may hold a visitor back from the app. */
const LANDING_MS = 1500;

const demoDelays: Record<string, number> = { trial: 1500, waitlist: 2000, contact: 1000 };

const after = (delay: number, outcome: Outcome) =>
  new Promise<Outcome>((resolve) => setTimeout(resolve, delay, outcome));

const loadPost = () => import('./post-lead');

/** Fetches the code that sends a lead while the visitor is still typing. */
export function prepare() {
  if (deployment.backend !== 'demo') loadPost().catch(() => undefined);
}

/** The one place that knows where a form goes. It never rejects. */
export async function deliver(submission: Submission): Promise<Outcome> {
  const { kind } = submission;
  if (deployment.backend === 'demo') return after(demoDelays[kind] ?? 0, 'sent');

  const posted = loadPost()
    .then(({ postLead }) => postLead(submission))
    .catch(() => (navigator.onLine ? 'unavailable' : 'offline'));
  // A slow request is left to finish: if it does, the retry carries the same id.
  return Promise.race(
    kind === 'landing'
      ? [posted.then(() => 'sent' as const), after(LANDING_MS, 'sent')]
      : [posted, after(TIMEOUT_MS, 'timeout')],
  );
}
