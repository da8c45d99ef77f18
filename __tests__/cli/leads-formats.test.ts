import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { leadsCsv } from '../../src/lib/leads/csv';
import { leadsJson, leadsTable, type Lead } from '../../src/cli/support/reports/leads';

const leadWith = (fields: Lead['fields']) =>
  ({
    id: 'id',
    created_at: '2026-03-01T09:30:00.000Z',
    kind: 'contact',
    email: 'a@b',
    page: '/',
    fields: { email: 'a@b', ...fields },
  }) as Lead;

/** The cells of one lead's CSV by heading, read as RFC 4180 says. */
async function cellsOf(fields: Lead['fields']) {
  const uses = Object.entries(fields).map(([name, answer]) => ({
    name,
    bytes: Buffer.byteLength(String(answer)),
  }));
  let csv = '';
  for await (const part of leadsCsv(uses, [[leadWith(fields)]])) csv += part;
  expect(csv[0]).toBe('\ufeff');
  const rows: string[][] = [[]];
  for (const [, cell, end] of csv.slice(1).matchAll(/"([^"]*(?:""[^"]*)*)"(,|\r\n)/gy)) {
    rows[rows.length - 1].push(cell.replaceAll('""', '"'));
    if (end !== ',') rows.push([]);
  }
  expect(rows.map((row) => row.length)).toEqual([rows[0].length, rows[0].length, 0]);
  return Object.fromEntries(rows[0].map((heading, column) => [heading, rows[1][column]]));
}

const awkward = fc.string({
  unit: fc.constantFrom(...'=+-@",; \t\r\n\x1b\x07\x7f\x9b\u202e\\aé😀1＝'),
  maxLength: 12,
});
const ACTIVE = /(?![\t\n]|\r\n)[\p{Cc}\u202e]/u;
const seeded = { seed: 4, numRuns: 300 };

test('no CSV cell or heading is a formula or a terminal code', () =>
  fc.assert(
    fc.asyncProperty(awkward, awkward, async (message, name) => {
      for (const cell of Object.entries(await cellsOf({ message, [name]: 'x' })).flat()) {
        expect(cell).not.toMatch(/^\s*[=+\-@＝]/);
        expect(cell).not.toMatch(ACTIVE);
      }
    }),
    seeded,
  ));

test('JSON keeps every value, and neither it nor the list has a terminal code', () =>
  fc.assert(
    fc.asyncProperty(awkward, async (message) => {
      const lead = leadWith({ message });
      const json = await text(Readable.from(leadsJson([[lead], [lead]])));
      expect(JSON.parse(json)).toEqual([lead, lead]);
      const list = leadsTable([lead]);
      expect(json + list).not.toMatch(ACTIVE);
      expect(list.split('\n')).toHaveLength(3);
    }),
    seeded,
  ));

test.each([
  ['Zoë said "hi",\r\nthen left; 東京', 'Zoë said "hi",\r\nthen left; 東京'],
  ['=1+1', "'=1+1"],
  ['+44 20 7946 0000', "'+44 20 7946 0000"],
  ['11-50', "'11-50"],
  ['02079460000', "'02079460000"],
  ['1000+', '1000+'],
  ['\x1b[2J', '\\u001b[2J'],
])('the CSV has %j as %j', async (message, expected) => {
  expect((await cellsOf({ message })).message).toBe(expected);
});

test('a message too long for one Excel cell continues in the next', async () => {
  const cells = await cellsOf({ message: `${'a'.repeat(31_999)}😀${'b'.repeat(18_000)}` });
  expect(cells.message).toBe(`${'a'.repeat(31_999)}😀`);
  expect(cells['message (2)']).toBe('b'.repeat(18_000));
});

test('an added field gets a column, and cannot take over one of ours', async () => {
  expect(await cellsOf({ interests: ['a', 'b'], id: 'theirs' })).toMatchObject({
    received_utc: '2026-03-01 09:30:00',
    interests: 'a; b',
    id: 'id',
    other_fields: '{"id":"theirs"}',
  });
});
