import type { Lead } from '../../../supabase/functions/deliver-leads/lead';
import type { Delivery } from '../../lib/leads/delivery';
import { fieldUses, leadsCsv } from '../../lib/leads/csv';
import { call } from '../api';
import type { View } from '../view';

export type StaffLead = Lead & { deliveries: Delivery[] };

export const STATUSES = { new: 'New', handled: 'Handled', spam: 'Spam' };

/** The most that `staff_leads` gives at once. */
const EXPORT_PAGE = 250;

/** Saves every lead that matches, oldest first, as `npm run leads -- --csv` would. */
export async function exportLeads(filters: View) {
  const leads: Lead[] = [];
  for (let page: Lead[] | undefined; page?.length !== 0; leads.push(...page)) {
    const below = leads.at(-1)?.number;
    page = await call<Lead[]>('staff_leads', { filters, below, amount: EXPORT_PAGE });
  }
  const parts: string[] = [];
  for await (const part of leadsCsv(fieldUses(leads), [leads.reverse()])) parts.push(part);

  const href = URL.createObjectURL(new Blob(parts, { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'leads.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
