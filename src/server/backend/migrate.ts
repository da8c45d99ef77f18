import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { UserError } from '../../lib/user-error';

const MIGRATIONS = join('supabase', 'migrations');

// What a hosted project has before its first migration. That includes its generous default grants,
// so a migration that forgets to revoke them is as open here as it would be there.
const PLATFORM = `
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (version text primary key, name text);
  do $$ begin
    if to_regrole('anon') is null then create role anon; end if;
    if to_regrole('authenticated') is null then create role authenticated; end if;
    if to_regrole('service_role') is null then create role service_role bypassrls; end if;
  end $$;
  alter default privileges in schema public grant all on tables to anon, authenticated;
  alter default privileges in schema public grant all on sequences to anon, authenticated;
  alter default privileges in schema public grant all on functions to anon, authenticated;
`;

/** Applies the migrations that the database has not had yet, each whole or not at all. */
export async function migrate(database: PGlite) {
  await database.exec(PLATFORM);
  for (const file of readdirSync(MIGRATIONS).sort()) {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    if (!version) continue;
    const path = join(MIGRATIONS, file);
    await database
      .transaction(async (transaction) => {
        const { affectedRows } = await transaction.query(
          `insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)
           on conflict do nothing`,
          [version, name],
        );
        if (affectedRows) await transaction.exec(readFileSync(path, 'utf8'));
      })
      .catch((error: Error) => {
        throw new UserError(`${path} could not be applied: ${error.message}`);
      });
  }
}
