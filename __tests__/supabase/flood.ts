import { aLead } from '../support/leads';
import { sendFrom, type Sql } from './sql';

const THIS_ADDRESS = 'too many requests from this address; try again later';
const EVERYONE = 'the site is receiving too many requests; try again later';

/** Run on both the embedded database and real PostgreSQL. The addresses are only header values. */
export function floodTests(database: () => Sql) {
  const sql: Sql = (statement) => database()(statement);
  const limit = (values: string) => sql(`update rate_limits set ${values} where action = 'lead'`);
  const send = (address: string, lead: object = aLead()) => sendFrom(sql, address, lead);
  const ofBytes = (bytes: number) =>
    aLead({ fields: { email: 'a@b', message: '😀'.repeat(bytes / 4) } });

  async function sendEach(addresses: string[], lead: () => object = aLead) {
    const outcomes: string[] = [];
    for (const address of addresses) outcomes.push(await send(address, lead()));
    return outcomes;
  }

  beforeEach(async () => {
    await sql('truncate leads, private.rate_counts cascade');
    // The longest period, so that one hardly ever ends during a test.
    await limit("per_visitor = 60, overall = 2000, reserve = 1000, period = '12 hours'");
  });

  test.each([
    ['an IPv6 /56 is one visitor', '2001:db8:0:1::1', '2001:db8:0:ff::2', THIS_ADDRESS],
    ['the next /56 is another', '2001:db8:0:ff::1', '2001:db8:0:100::1', 'stored'],
    ['a mapped address is its IPv4 self', '::ffff:192.0.2.1', '192.0.2.1', THIS_ADDRESS],
    ['two mapped addresses are two visitors', '::ffff:192.0.2.1', '::ffff:192.0.2.2', 'stored'],
    ['callers with no address are not one visitor', 'unknown', 'unknown', 'stored'],
  ])('%s', async (_, first, second, outcome) => {
    await limit('per_visitor = 1');
    expect(await sendEach([first, second])).toEqual(['stored', outcome]);
  });

  test('no address is kept', async () => {
    await send('192.0.2.1');
    const hash = { visitor: expect.stringMatching(/^[0-9a-f]{64}$/) };
    const counts = await sql("select visitor from private.rate_counts where visitor <> 'everyone'");
    expect(counts).toEqual([hash, hash]);
  });

  test('one address gets a megabyte of large leads, and may still send an ordinary one', async () => {
    const outcomes = await sendEach(Array(3).fill('192.0.2.1'), () => ofBytes(400_000));
    expect(outcomes).toEqual(['stored', 'stored', THIS_ADDRESS]);
    expect(await send('192.0.2.1', ofBytes(4000))).toBe('stored');
  });

  test('large leads from many addresses use up only the room for large leads', async () => {
    const addresses = Array.from({ length: 13 }, (_, n) => `192.0.2.${n}`);
    const outcomes = await sendEach(addresses, () => ofBytes(400_000));
    expect(outcomes).toEqual([...Array(12).fill('stored'), EVERYONE]);
    expect(await send('192.0.2.200')).toBe('stored');
    expect(await sql('select from leads where needs_review')).toEqual([]);
  });

  test('past the cap, a new network gets one ordinary lead, marked and queued', async () => {
    await limit('overall = 2');
    await sendEach(['192.0.2.1', '2001:db8:1::1']);
    const flood = ['192.0.2.1', '192.0.2.99', '::ffff:192.0.2.7', '2001:db8:1:ff00::1', 'unknown'];
    expect(await sendEach(flood)).toEqual(flood.map(() => EVERYONE));

    const buyer = aLead();
    expect(await send('198.51.100.1', ofBytes(6000))).toBe(EVERYONE);
    expect(await send('198.51.100.1', buyer)).toBe('stored');
    expect(await send('198.51.100.1', buyer)).toBe('stored');
    expect(await send('198.51.100.2')).toBe(EVERYONE);
    expect(
      await sql(
        'select lead_id from lead_deliveries join leads l on l.id = lead_id and needs_review',
      ),
    ).toEqual([{ lead_id: buyer.id }]);
    expect(await sql('select from lead_deliveries')).toHaveLength(3);
  });

  test('the reserve has an end, and one provider cannot reach it', async () => {
    await limit('overall = 0, reserve = 11');
    const networks = Array.from({ length: 11 }, (_, n) => `2001:db8:${n}::1`);
    expect(await sendEach(networks)).toEqual([...Array(10).fill('stored'), EVERYONE]);
    expect(await sendEach(['198.51.100.1', '203.0.113.1'])).toEqual(['stored', EVERYONE]);
  });
}
