// What needs a server is in __tests__/hosted/.
import { connectionAddress } from '../../src/cli/support/database/connect';

test.each([
  [undefined, 'is not set'],
  ['https://project.supabase.example', 'must look like'],
  ['postgresql://postgres:[YOUR-PASSWORD]@db.example/postgres', 'still has'],
  ['postgresql://postgres:pa#ss@db.example/postgres', '%23'],
  ['postgresql://postgres:12/ss@db.example/postgres', '%2F'],
])('DATABASE_URL=%s is explained', (setting, said) => {
  expect(() => connectionAddress(setting)).toThrow(said);
});

test.each([
  ['postgresql://u:p@db.example/postgres', 'require'],
  ['postgresql://u:p@db.example/postgres?sslmode=verify-full', 'verify-full'],
  ['postgres://u:p@127.0.0.1:5432/postgres', null],
  ['postgres:///postgres?host=/run/postgresql', null],
])('%s has the sslmode %s', (setting, mode) => {
  expect(connectionAddress(setting).searchParams.get('sslmode')).toBe(mode);
});
