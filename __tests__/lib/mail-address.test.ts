import { addressesIn, addressKey } from '../../src/lib/mail-address';

test.each(['jo@müller.example', 'JO@MÜLLER.example.', 'jo@mu\u0308ller.example'])(
  '%s is jo@xn--mller-kva.example',
  (address) => expect(addressKey(address)).toBe('jo@xn--mller-kva.example'),
);

test.each(['jo+news@a.example', 'jo@a.example/x', 'jo@a.example:80', 'jo@[::1]'])(
  '%s is only itself',
  (address) => expect(addressKey(address)).toBe(address),
);

test.each([
  [' a@b.example ', ['a@b.example']],
  ['Name <a@b.example>', ['a@b.example']],
  ['<a@b.example>', ['a@b.example']],
  ["'a@b.example'", ['a@b.example']],
  ['mailto:a@b.example?subject=Erase', ['a@b.example']],
  ['a@b.example,', ['a@b.example']],
  ['a@b.example (Jo)', ['a@b.example']],
  ['"boss@b.example via list" <a@b.example>', ['a@b.example']],
  ["Doe, Jo <o'neil@b.example>; c@d.example", ["o'neil@b.example", 'c@d.example']],
  ['a@b.example,c@d.example\na@b.example', ['a@b.example', 'c@d.example']],
  ['a,b@c.example', ['a,b@c.example']],
  ['Jo Doe', []],
  ['@b.example', []],
])('%j holds %j', (text, addresses) => expect(addressesIn(text)).toEqual(addresses));
