-- Rate limits, and the checks that leads and pageviews share.
-- Supabase may grant every new object in `public` to the public key, so each migration revokes
-- everything and then grants what it means to. `private` is not reachable through the API.
create schema if not exists private;
revoke all on schema private from public, anon, authenticated;

create table public.rate_limits (
  action text primary key,
  per_visitor integer not null,
  overall integer not null,
  -- The hourly purge removes a visitor's hash once its period is over: always within a day.
  period interval not null default '1 hour' check (period between '1 second' and '12 hours')
);
insert into public.rate_limits (action, per_visitor, overall)
values ('lead', 60, 2000), ('pageview', 3000, 100000);

create table private.rate_counts (
  action text not null,
  visitor text not null,
  ends_at timestamptz not null,
  used integer not null default 1,
  primary key (action, visitor, ends_at)
);

create table private.visitor_salt (salt text not null);
insert into private.visitor_salt values (gen_random_uuid()::text || gen_random_uuid()::text);

alter table public.rate_limits enable row level security;
alter table private.rate_counts enable row level security;
alter table private.visitor_salt enable row level security;
revoke all on public.rate_limits, private.rate_counts, private.visitor_salt
  from public, anon, authenticated;
grant select, update on public.rate_limits to service_role;

-- The API turns the state PTnnn into the HTTP status nnn. An unknown outcome is a refusal too.
create function private.require(holds boolean, message text, status integer default 400)
returns void language plpgsql set search_path = '' as $$
begin
  if holds is not true then
    raise exception using errcode = 'PT' || status, message = message;
  end if;
end $$;

-- A text member of a JSON object, or null where it is absent or empty. What the browser adds by
-- itself is cut to length, since a visitor could do nothing about a refusal.
create function private.text_at(parent jsonb, key text, max_length integer default 2000)
returns text language plpgsql set search_path = '' as $$
begin
  if jsonb_typeof(parent -> key) not in ('string', 'null') then
    raise sqlstate 'PT400' using message = key || ' must be text';
  end if;
  return nullif(left(parent ->> key, max_length), '');
end $$;

create function private.is_text_list(value jsonb)
returns boolean language plpgsql immutable set search_path = '' as $$
begin
  return jsonb_typeof(value) = 'array' and not value @? 'strict $[*] ? (@.type() != "string")';
end $$;

create function private.id_of(parent jsonb)
returns uuid language plpgsql set search_path = '' as $$
begin
  perform private.require(
    private.text_at(parent, 'id') ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$', 'id must be a UUID');
  return (parent ->> 'id')::uuid;
end $$;

create function private.page_of(parent jsonb)
returns text language plpgsql set search_path = '' as $$
declare
  page text := private.text_at(parent, 'page');
begin
  perform private.require(page like '/%', 'page must be a path, such as /contact/');
  return page;
end $$;

-- A salted hash of the caller's address, or null where the gateway names none. x-forwarded-for is
-- not used, because a caller can write its first entry.
create function private.visitor()
returns text language plpgsql set search_path = '' as $$
declare
  address inet;
begin
  address := current_setting('request.headers', true)::jsonb ->> 'cf-connecting-ip';
  -- One IPv6 customer holds a whole /64.
  if family(address) = 6 then
    address := network(set_masklen(address, 64));
  end if;
  return (select encode(sha256(convert_to(salt || host(address), 'UTF8')), 'hex') from private.visitor_salt);
exception when invalid_text_representation then
  return null;
end $$;

create function private.count_use(rule public.rate_limits, who text)
returns integer language plpgsql set search_path = '' as $$
declare
  total integer;
begin
  insert into private.rate_counts as counts (action, visitor, ends_at)
  values (rule.action, who, date_bin(rule.period, now(), 'epoch') + rule.period)
  on conflict (action, visitor, ends_at) do update set used = counts.used + 1
  returning used into total;
  return total;
end $$;

-- A refusal rolls the counts back, so one limited visitor cannot use up everyone's allowance.
create function private.spend_allowance(what text)
returns void language plpgsql set search_path = '' as $$
declare
  rule public.rate_limits;
  who text := private.visitor();
begin
  select * into strict rule from public.rate_limits where action = what;
  if who is not null then
    perform private.require(private.count_use(rule, who) <= rule.per_visitor,
      'too many requests from this address; try again later', 429);
  end if;
  perform private.require(private.count_use(rule, 'everyone') <= rule.overall,
    'the site is receiving too many requests; try again later', 429);
end $$;

revoke all on function private.require, private.text_at, private.is_text_list, private.id_of,
  private.page_of, private.visitor, private.count_use, private.spend_allowance
  from public, anon, authenticated;
