import fc from 'fast-check';
import { formatDay } from '../../src/lib/format';
import { mailto } from '../../src/lib/mailto';

test('a subject and a body can add nothing to a mail link', () => {
  const text = fc.string({
    unit: fc.constantFrom('&bcc=', '?', '#', '%', '+', ')', '\n', ' ', 'é', '😀', 'a'),
    minLength: 1,
  });
  fc.assert(
    fc.property(text, text, (subject, body) => {
      const url = new URL(mailto({ to: 'a@b.example', subject, body }));
      expect([url.pathname, url.hash]).toEqual(['a@b.example', '']);
      expect([...url.searchParams]).toEqual([
        ['subject', subject.replace(/\n+/g, ' ')],
        ['body', body.replaceAll('\n', '\r\n')],
      ]);
    }),
    { seed: 11 },
  );
});

test('half of an emoji does not break a mail link', () => {
  expect(mailto({ to: 'a@b.example', subject: '\ud83d' })).toBe(
    'mailto:a@b.example?subject=%EF%BF%BD',
  );
});

test('a day is written in US long form', () => {
  expect(['2026-01-01', '2026-12-31'].map(formatDay)).toEqual([
    'January 1, 2026',
    'December 31, 2026',
  ]);
});
