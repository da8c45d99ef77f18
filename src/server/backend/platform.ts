/**
 * What a hosted project has before its first migration. That includes its generous default grants,
 * so a migration that forgets to revoke them is as open here as it would be there.
 */
export const PLATFORM = `
  do $$ begin
    if to_regrole('anon') is null then create role anon; end if;
    if to_regrole('authenticated') is null then create role authenticated; end if;
    if to_regrole('service_role') is null then create role service_role bypassrls; end if;
  end $$;
  alter default privileges in schema public grant all on tables to anon, authenticated;
  alter default privileges in schema public grant all on sequences to anon, authenticated;
  alter default privileges in schema public grant all on functions to anon, authenticated;
`;
