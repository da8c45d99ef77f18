import fc from 'fast-check';
import { paymentReturn } from '../../../src/features/subscription/payment-return';

test.each([
  '',
  '?success=1&plan=light&plan_name=Light',
  '?success=true&plan=light',
  '?success=true&plan_name=Light',
  '?success=true&plan=&plan_name=Light',
])('%j is no payment', (search) => expect(paymentReturn(search)).toBeUndefined());

test('the name is decoded once, and the session id is cut to eight characters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1, maxLength: 60 }), (name) => {
      const search = `?success=true&plan=pro&session_id=cs_live_123&plan_name=${encodeURIComponent(name)}`;
      expect(paymentReturn(search)).toEqual({ planName: name, session: 'cs_live_' });
    }),
    { seed: 5 },
  );
});

test('a broken escape, a long name and a missing session id are tolerated', () => {
  expect(paymentReturn(`?success=true&plan=pro&plan_name=100%${'x'.repeat(5000)}`)).toEqual({
    planName: `100%${'x'.repeat(56)}`,
    session: '',
  });
});
