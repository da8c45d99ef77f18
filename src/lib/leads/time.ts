/** `2026-03-01 09:30:00`, in UTC, which spreadsheets read as a time. */
export const utcTime = (time: string) =>
  new Date(time).toISOString().slice(0, 19).replace('T', ' ');

export const receivedAt = (lead: { created_at: string }) => utcTime(lead.created_at);
