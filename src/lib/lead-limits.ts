/** What `submit_lead` accepts, as set in supabase/migrations/. Past these it answers 413. */
export const leadLimits = {
  fields: 50,
  charactersPerField: 100_000,
  bytes: 500_000,
};
