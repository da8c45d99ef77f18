export const formatPrice = (price: number, currency: string) =>
  new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    minimumFractionDigits: Number.isInteger(price) ? 0 : 2,
  }).format(price);

const longDay = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

/** `2026-03-01` as `March 1, 2026`, whatever the time zone of the machine. */
export const formatDay = (day: string) => longDay.format(new Date(`${day}T00:00:00Z`));
