const LONGEST_NAME = 60;

/** What a return from checkout says. Anyone can write such an address, so it is only ever shown. */
export function paymentReturn(search: string) {
  const query = new URLSearchParams(search);
  const name = query.get('plan_name');
  if (query.get('success') !== 'true' || !query.get('plan') || !name) return undefined;
  return {
    planName: [...name].slice(0, LONGEST_NAME).join(''),
    session: [...(query.get('session_id') ?? '')].slice(0, 8).join(''),
  };
}
