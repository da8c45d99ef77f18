import { aLead } from '../support/leads';
import { json, sendFrom, type Sql } from './sql';

const routes = [{ name: 'sales' }, { name: 'mail', forms: ['subscribe'] }];

/** Run on both the embedded database and real PostgreSQL. */
export function queueTests(database: () => Sql) {
  const sql: Sql = (statement) => database()(statement);
  const finish = (target: string, outcome: object) =>
    sql(`select finish_deliveries('${target}', ${json([outcome])})`);
  const pass = (time: string) =>
    sql(`update lead_deliveries set due_at = due_at - '${time}'::interval,
      gives_up_at = gives_up_at - '${time}'::interval`);
  const failures = () => sql('select id, deliveries from failed_deliveries');

  async function store(changes: object = {}) {
    const lead = aLead(changes);
    expect(await sendFrom(sql, '192.0.2.1', lead)).toBe('stored');
    return lead.id;
  }

  async function claim(target: string) {
    const [{ leads }] = await sql<{ leads: { id: string }[] }>(
      `select claim_deliveries(${json(routes)}, '${target}') as leads`,
    );
    return leads.map(({ id }) => id);
  }

  /** Gives the seconds until the next attempt, by the clock of the failure's own transaction. */
  async function fail(outcome: object) {
    await sql(`do $$ begin
      perform finish_deliveries('sales', ${json([{ error: 'answered 503', ...outcome }])});
      update lead_deliveries set gives_up_at = now();
    end $$`);
    const [{ seconds }] = await sql<{ seconds: number }>(
      'select extract(epoch from due_at - gives_up_at)::integer as seconds from lead_deliveries',
    );
    return seconds;
  }

  beforeEach(async () => {
    await sql('truncate leads, private.rate_counts cascade');
    await sql('update rate_limits set per_visitor = 100, overall = 100');
  });

  test('a lead whose delivery cannot be stored is not stored either', async () => {
    await sql('alter table lead_deliveries add constraint broken check (false)');
    const outcome = await sendFrom(sql, '192.0.2.1', aLead());
    await sql('alter table lead_deliveries drop constraint broken');
    expect(outcome).toMatch('broken');
    expect(await sql('select from leads')).toEqual([]);
  });

  test('each destination gets the forms that it takes, once', async () => {
    const [reader, guest] = [await store(), await store({ kind: 'webinar' })];
    await store({ id: reader });
    expect(await claim('mail')).toEqual([reader]);
    expect(await claim('sales')).toEqual([reader, guest]);
    expect(await claim('sales')).toEqual([]);
  });

  test('what a killed worker held comes due again, and what was delivered does not', async () => {
    const [delivered, held] = [await store(), await store()];
    await claim('sales');
    await finish('sales', { lead: delivered });
    await finish('sales', { lead: delivered, error: 'a late word from a slower worker' });
    await pass('30 seconds');
    expect(await claim('sales')).toEqual([held]);
    expect(await failures()).toEqual([]);
  });

  test('waits grow to ten minutes, and follow Retry-After that far', async () => {
    const lead = await store({ kind: 'webinar' });
    await claim('sales');
    for (const [attempts, wait, seconds] of [
      [15, undefined, 28],
      [22, undefined, 136],
      [5000, undefined, 600],
      [1, 120, 120],
      [1, 1e300, 600],
    ] as const) {
      await sql(`update lead_deliveries set attempts = ${attempts}`);
      expect(await fail({ lead, wait })).toBe(seconds);
    }
  });

  test('attempts end after a day, and a resend goes only where it failed', async () => {
    const lead = await store();
    await claim('mail');
    await finish('mail', { lead });
    await pass('23 hours 59 minutes');
    expect(await claim('sales')).toEqual([lead]);
    await finish('sales', { lead, error: 'answered 500' });
    await pass('1 minute');
    expect(await claim('sales')).toEqual([]);
    expect(await failures()).toMatchObject([
      { id: lead, deliveries: [{ destination: 'sales', last_error: 'answered 500' }] },
    ]);

    await sql(`select resend_leads(${json([lead])})`);
    expect([await claim('sales'), await claim('mail')]).toEqual([[lead], []]);
  });

  test('a lead that no worker took for a day is listed, and not sent unasked', async () => {
    const lead = await store();
    await pass('1 day');
    expect(await claim('sales')).toEqual([]);
    expect(await failures()).toMatchObject([{ id: lead, deliveries: [{ destination: null }] }]);
    await sql(`select resend_leads(${json([lead])})`);
    expect(await claim('sales')).toEqual([lead]);
  });

  test('erasure takes the pending deliveries too', async () => {
    await store();
    await claim('mail');
    await store();
    await sql("select erase_leads('Reader@example.com')");
    expect(await sql('select from lead_deliveries')).toEqual([]);
  });
}
