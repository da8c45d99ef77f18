import type { Ask } from './source';
import { inert, table } from './terminal';

// Well under the API's 1,000 rows, so that a page of the longest leads still fits in memory.
const PAGE = 250;

export interface Lead {
  id: string;
  number: number;
  created_at: string;
  kind: string;
  email: string;
  fields: Record<string, string | string[]>;
  page: string;
  referrer: string | null;
  utm_source: string | null;
  utm_medium: string | null;
  utm_campaign: string | null;
  utm_term: string | null;
  utm_content: string | null;
}

export type LeadPages = AsyncIterable<Lead[]> | Iterable<Lead[]>;

/** The leads, a page at a time. Only an empty page ends them: a project may cut its replies short. */
export async function* leadPages(ask: Ask, order: 'oldest' | 'newest', most = Infinity) {
  const [direction, beyond] = order === 'oldest' ? ['asc', 'gt'] : ['desc', 'lt'];
  let filter = '';
  for (let left = most; left > 0;) {
    const limit = Math.min(PAGE, left);
    const leads = await ask<Lead[]>(`leads?order=number.${direction}&limit=${limit}${filter}`);
    const last = leads.at(-1);
    if (!last) return;
    yield leads.map((lead) => ({ ...lead, created_at: new Date(lead.created_at).toISOString() }));
    filter = `&number=${beyond}.${last.number}`;
    left -= leads.length;
  }
}

export const answerText = (answer: string | string[]) => [answer].flat().join('; ');

/** `2026-03-01 09:30:00`, in UTC, which spreadsheets read as a time. */
export const receivedAt = (lead: Lead) => lead.created_at.slice(0, 19).replace('T', ' ');

export async function* leadsJson(pages: LeadPages) {
  let separator = '';
  yield '[';
  for await (const leads of pages) {
    yield separator + leads.map((lead) => `\n  ${inert(JSON.stringify(lead))}`).join(',');
    separator = ',';
  }
  yield '\n]\n';
}

export const leadsTable = (leads: Lead[]) =>
  table([
    ['Received (UTC)', 'Form', 'Email', 'Name', 'Page', 'Details'],
    ...leads.map((lead) => {
      const { email, name = '', ...details } = lead.fields;
      const summary = Object.values(details).map(answerText).join(', ');
      return [receivedAt(lead), lead.kind, lead.email, answerText(name), lead.page, summary];
    }),
  ]);
