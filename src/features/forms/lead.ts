import { recall, remember } from '../../lib/tab-memory';
import { sitePath } from '../analytics/addresses';
import { arrival } from '../analytics/arrival';
import type { Answers } from './answers';

export interface Submission {
  kind: string;
  fields: Answers;
  /** The honeypot. */
  website: string;
}

/** A version 4 UUID. `crypto.randomUUID` is missing on a site served over plain HTTP. */
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot, index: number) => {
    const byte = bytes[index] ?? 0;
    return (slot === 'x' ? byte % 16 : 8 + (byte % 4)).toString(16);
  });
}

/**
 * The back end keeps the first lead of each id. So the same answers get the same id, or a retry
 * would be stored twice, and changed answers get a new one, or the change would be dropped.
 */
function idOf({ kind, fields }: Submission) {
  const answers = JSON.stringify(fields);
  const last = recall<{ id: string; answers: string }>(`attempt:${kind}`);
  const id = last?.answers === answers ? last.id : randomId();
  remember(`attempt:${kind}`, { id, answers });
  return id;
}

function utmOf(query = '') {
  const parameters = new URLSearchParams(query);
  return Object.fromEntries(
    ['source', 'medium', 'campaign', 'term', 'content'].map((name) => [
      name,
      parameters.get(`utm_${name}`) || undefined,
    ]),
  );
}

/** The JSON that `submit_lead` takes. */
export function leadBody(submission: Submission) {
  const { entry, query, referrer } = arrival() ?? {};
  const lead = {
    ...submission,
    id: idOf(submission),
    page: sitePath(location.pathname),
    language: document.documentElement.lang,
    entry,
    referrer: referrer || undefined,
    utm: utmOf(query),
  };
  // Postgres cannot store a NUL, which pasted tool output may hold unseen.
  return JSON.stringify({ lead }, (_, value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\0', '') : value,
  );
}
