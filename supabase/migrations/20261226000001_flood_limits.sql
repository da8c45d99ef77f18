-- A flood must not shut out a buyer. Only what a lead has beyond the ordinary size is counted in
-- bytes, so large leads can use up the room for large leads and no other.
alter table public.rate_limits
  add column ordinary_bytes integer not null default 0,
  add column extra_bytes_per_visitor bigint not null default 0,
  add column extra_bytes_overall bigint not null default 0,
  -- Taken beyond `overall`: ordinary leads, one from each network that has sent none.
  add column reserve integer not null default 0;
update public.rate_limits
set ordinary_bytes = 5000, extra_bytes_per_visitor = 1000000, extra_bytes_overall = 5000000, reserve = 1000
where action = 'lead';

alter table private.rate_counts add column extra_bytes bigint not null default 0;
alter table public.leads add column needs_review boolean not null default false;

-- A salted hash of the block that holds the caller's address, or null where the gateway names none.
-- x-forwarded-for is not used, because a caller can write its first entry.
create function private.address_block(ipv4_bits integer, ipv6_bits integer)
returns text language plpgsql set search_path = '' as $$
declare
  address inet;
begin
  address := current_setting('request.headers', true)::jsonb ->> 'cf-connecting-ip';
  -- How a dual-stack gateway writes an IPv4 address.
  if address <<= '::ffff:0:0/96' then
    address := '0.0.0.0'::inet + (address - '::ffff:0:0');
  end if;
  address := network(set_masklen(address, case family(address) when 4 then ipv4_bits else ipv6_bits end));
  return (select encode(sha256(convert_to(salt || address::text, 'UTF8')), 'hex') from private.visitor_salt);
exception when invalid_text_representation then
  return null;
end $$;

-- One IPv6 customer commonly holds a whole /56.
create or replace function private.visitor()
returns text language sql set search_path = '' as $$
  select private.address_block(32, 56)
$$;

create function private.count_lead(rule public.rate_limits, who text, extra bigint)
returns private.rate_counts language sql set search_path = '' as $$
  insert into private.rate_counts as counts (action, visitor, ends_at, extra_bytes)
  values (rule.action, who, date_bin(rule.period, now(), 'epoch') + rule.period, extra)
  on conflict (action, visitor, ends_at) do update
    set used = counts.used + 1, extra_bytes = counts.extra_bytes + extra
  returning counts.*
$$;

-- Counts a lead of this size, or refuses it, which rolls the counts back. True means that it came
-- out of the reserve.
create function private.admit_lead(bytes integer)
returns boolean language plpgsql set search_path = '' as $$
declare
  rule public.rate_limits;
  counts private.rate_counts;
  who text := private.visitor();
  extra bigint;
  first_of_network boolean := false;
  busy constant text := 'the site is receiving too many requests; try again later';
begin
  select * into strict rule from public.rate_limits where action = 'lead';
  extra := greatest(bytes - rule.ordinary_bytes, 0);

  if who is not null then
    counts := private.count_lead(rule, who, extra);
    perform private.require(
      counts.used <= rule.per_visitor and (extra = 0 or counts.extra_bytes <= rule.extra_bytes_per_visitor),
      'too many requests from this address; try again later', 429);
    first_of_network := private.count_use(rule, private.address_block(24, 48)) = 1;
  end if;

  counts := private.count_lead(rule, 'everyone', extra);
  perform private.require(extra = 0 or counts.extra_bytes <= rule.extra_bytes_overall, busy, 429);
  if counts.used <= rule.overall then
    return false;
  end if;

  perform private.require(first_of_network and extra = 0 and counts.used - rule.overall <= rule.reserve, busy, 429);
  -- A provider's block holds enough networks to empty the reserve, so it gets only a share.
  perform private.require(
    private.count_use(rule, private.address_block(16, 32)) <= greatest(rule.reserve / 10, 10), busy, 429);
  return true;
end $$;

revoke all on function private.address_block, private.count_lead, private.admit_lead
  from public, anon, authenticated;
