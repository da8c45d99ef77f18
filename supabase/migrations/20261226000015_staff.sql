-- The app's customers sign in through the same Supabase Auth, so being signed in proves nothing.
-- Staff are this list of user ids. It has no foreign key, which would alter a table of the platform's.
create table private.staff (user_id uuid primary key, added_at timestamptz not null default now());

-- Every staff function begins with this.
create function private.require_staff()
returns void language plpgsql stable set search_path = '' as $$
declare
  caller text := nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'sub';
begin
  perform private.require(exists (
    select from private.staff join auth.users on id = user_id
    where user_id::text = caller and deleted_at is null and coalesce(banned_until <= now(), true)
  ), 'this account is not on the staff list', 403);
end $$;

-- What `npm run staff` calls with the secret key.

create function public.list_staff()
returns jsonb language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object('id', user_id, 'email', email, 'added_at', added_at) order by email), '[]')
    from private.staff join auth.users on id = user_id);
end $$;

-- Gives 'added', 'present', or why not: 'absent', 'unconfirmed' or 'ambiguous'.
create function public.add_staff(address text)
returns text language plpgsql security definer set search_path = '' as $$
declare
  accounts integer;
  confirmed uuid[];
begin
  select count(*), array_agg(id) filter (where email_confirmed_at is not null) into accounts, confirmed
  from auth.users where lower(email) = lower(address) and deleted_at is null;
  if accounts = 0 then
    return 'absent';
  elsif confirmed is null then
    return 'unconfirmed';
  -- Single sign-on can give one address several accounts.
  elsif cardinality(confirmed) > 1 then
    return 'ambiguous';
  end if;
  insert into private.staff (user_id) values (confirmed[1]) on conflict do nothing;
  return case when found then 'added' else 'present' end;
end $$;

-- By address, or by user id.
create function public.remove_staff(person text)
returns boolean language plpgsql security definer set search_path = '' as $$
begin
  delete from private.staff
  where user_id::text = lower(person) or user_id in (select id from auth.users where lower(email) = lower(person));
  return found;
end $$;

-- What the staff pages call. `filters` has any of the members of private.selection.

create function private.selection_of(filters jsonb)
returns private.selection language plpgsql stable set search_path = '' as $$
begin
  perform private.require(jsonb_typeof(filters) = 'object', 'filters must be an object');
  return jsonb_populate_record(null::private.selection,
    '{"first_day": "-infinity", "last_day": "infinity"}' || jsonb_strip_nulls(filters));
exception when data_exception then
  perform private.require(false, 'first_day and last_day must be days, such as 2026-03-31');
end $$;

-- The report, with the days of an earlier period under the same filters in `before`.
create function public.staff_report(filters jsonb, earlier jsonb)
returns jsonb language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  wanted private.selection;
  compared private.selection;
begin
  perform private.require_staff();
  wanted := private.selection_of(filters);
  compared := private.selection_of(filters || earlier);
  perform private.require(wanted.page is null or wanted.entry is null, 'filter by page or by entry page, not both');

  return private.report(wanted, 100) || jsonb_build_object('before', (
    select coalesce(jsonb_agg(days order by name), '[]')
    from (
      select name, sum(visits) as visits, sum(views) as views, sum(leads) as leads
      from (
        select * from private.daily_views(compared)
        union all
        select 'days', to_char(day, 'YYYY-MM-DD'), 0, 0, count(*) from private.leads_in(compared) where not spam group by day
      ) figures
      group by name
    ) days));
end $$;

-- The newest leads below a number, each with its deliveries. `filters` may also have `search`,
-- `number` and `status`. Without the last two, spam is left out.
create function public.staff_leads(filters jsonb, below bigint default null, amount integer default 50)
returns jsonb language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan set jit = off set work_mem = '32MB' as $$
declare
  wanted private.selection;
  narrowed boolean := not filters <@ jsonb_build_object('search', filters -> 'search', 'status', filters -> 'status', 'number', filters -> 'number');
  state text := filters ->> 'status';
  sought text := lower(filters ->> 'search');
  -- As it stands within JSON, where it is far quicker to look first.
  quoted text := left(substr(to_jsonb(sought)::text, 2), -1);
  one bigint;
begin
  perform private.require_staff();
  wanted := private.selection_of(filters);
  perform private.require(coalesce(filters ->> 'number' ~ '^\d{1,15}$', true), 'number must be a whole number');
  one := filters ->> 'number';

  return (
    select coalesce(jsonb_agg(to_jsonb(lead) || jsonb_build_object('deliveries', (
      select coalesce(jsonb_agg(to_jsonb(delivery) - 'id' - 'lead_id' order by destination), '[]')
      from public.lead_deliveries delivery where lead_id = lead.id)) order by number desc), '[]')
    from (
      select * from public.leads
      where (below is null or number < below) and (one is null or number = one)
        and (status = state or state is null and (status <> 'spam' or one is not null))
        and (not narrowed or id in (select lead_id from private.leads_in(wanted)))
        and (sought is null or case when strpos(lower(fields::text), quoted) > 0 then
          exists (select from jsonb_each_text(fields) where strpos(lower(value), sought) > 0) end)
      order by number desc
      limit least(greatest(amount, 1), 250)
    ) lead);
end $$;

create function public.staff_mark_lead(lead uuid, state text)
returns void language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_staff();
  perform private.require(state in ('new', 'handled', 'spam'), 'state must be new, handled or spam');
  update public.leads set status = state where id = lead;
  perform private.require(found, 'that lead has been erased', 404);
end $$;

create function public.staff_international_addresses()
returns jsonb language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_staff();
  return public.international_addresses();
end $$;

create function public.staff_erase_leads(address text)
returns integer language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_staff();
  return public.erase_leads(address);
end $$;

alter table private.staff enable row level security;
revoke all on private.staff from public, anon, authenticated;
revoke all on function private.require_staff, private.selection_of, public.list_staff, public.add_staff,
  public.remove_staff, public.staff_report, public.staff_leads, public.staff_mark_lead,
  public.staff_international_addresses, public.staff_erase_leads
  from public, anon, authenticated, service_role;
grant execute on function public.list_staff, public.add_staff, public.remove_staff to service_role;
grant execute on function public.staff_report, public.staff_leads, public.staff_mark_lead,
  public.staff_international_addresses, public.staff_erase_leads to authenticated;
