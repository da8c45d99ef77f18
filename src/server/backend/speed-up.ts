import type { PGlite, QueryOptions, Results } from '@electric-sql/pglite';

const FIXED = /^(BEGIN|COMMIT|\s*SELECT current_setting\('response\.status'[^;$]*)$/;

/**
 * Lite describes each request to Postgres in nine `set_config` statements, which cost PGlite twice
 * as much as storing a lead. This sends them as one, just before the statement that needs them.
 */
function batchSettings(database: PGlite) {
  const query = database.query.bind(database);
  const pending: { call: string; values: unknown[] }[] = [];

  database.query = async (sql, values = [], options) => {
    const call = /^SELECT (set_config\('[\w.]+', (\$1|''), true\))$/.exec(sql)?.[1];
    if (call) {
      pending.push({ call, values });
      return { rows: [], fields: [] };
    }
    const batch = pending.splice(0);
    if (batch.length > 0 && sql !== 'ROLLBACK') {
      let position = 0;
      const calls = batch.map((each) => each.call.replace('$1', () => `$${++position}`));
      await query(
        `select ${calls.join(', ')}`,
        batch.flatMap((each) => each.values),
      );
    }
    return query(sql, values, options);
  };
}

/** A prepared statement takes six exchanges with Postgres, and a plain one takes one. */
function sendFixedStatementsPlainly(database: PGlite) {
  const query = database.query.bind(database);
  database.query = async <Row>(sql: string, values?: unknown[], options?: QueryOptions) => {
    if (!FIXED.test(sql)) return query<Row>(sql, values, options);
    return (await database.exec(sql))[0] as Results<Row>;
  };
}

/** PGlite copies its parsers for every statement. Most are for arrays that nothing here reads. */
async function dropUnusedParsers(database: PGlite) {
  const { rows } = await database.query<{ typarray: number }>(
    "select typarray from pg_type where typcategory not in ('B', 'D', 'N', 'S', 'Z') and typname not in ('uuid', 'json', 'jsonb') or typname like 'reg%'",
  );
  const unused = new Set(rows.map((row) => String(row.typarray)));
  database.parsers = Object.fromEntries(
    Object.entries(database.parsers).filter(([type]) => !unused.has(type)),
  );
}

/** Removes the fixed costs that would keep the server under 100 submissions a second. */
export async function speedUp(database: PGlite) {
  await dropUnusedParsers(database);
  sendFixedStatementsPlainly(database);
  batchSettings(database);
}
