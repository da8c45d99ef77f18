/** What `submit_lead` accepts, as set in supabase/migrations/. Past these it answers 413. */
export const leadLimits = {
  fields: 50,
  charactersPerName: 100,
  charactersPerField: 100_000,
  bytes: 500_000,
};

/** The names that `submit_lead` takes as a form's. */
export const FORM_NAME = /^[A-Za-z0-9][A-Za-z0-9_-]{0,59}$/;
