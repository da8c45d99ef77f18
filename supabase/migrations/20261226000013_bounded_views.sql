-- Counts each view as it is stored, within limits that keep room in the database for leads.
create table private.traffic_limits (
  -- Of raw views. Each takes a whole number of kilobytes.
  raw_kilobytes integer not null,
  -- How far a day may grow the totals by page and origin, and the pairs of the two.
  daily_total_bytes integer not null,
  daily_pair_bytes integer not null
);
insert into private.traffic_limits values (10000, 200000, 300000);

-- Positions count kilobytes of raw views, so the cap needs no sum over the table.
create sequence private.pageview_positions;
alter table public.pageviews add column visit jsonb, add column position bigint;

create function private.next_position(view public.pageviews)
returns bigint language sql set search_path = '' as $$
  select max(nextval('private.pageview_positions')) from generate_series(0, octet_length(view::text) / 1000)
$$;

-- Truncating gives the disk back at once, which deleting would not.
create temporary table newest_views on commit drop as
select * from public.pageviews order by created_at desc limit 10000;
truncate public.pageviews;
do $$
declare
  view public.pageviews;
begin
  for view in select * from newest_views order by created_at loop
    view.position := private.next_position(view);
    insert into public.pageviews select view.*;
  end loop;
  delete from public.pageviews where position <= view.position - 10000;
end $$;
create index on public.pageviews (position);

-- Takes bytes from a day's allowance if they fit. An address gets a fifth of it in each half of the
-- day, since its hash may not be kept for a whole one.
create function private.take_room(what text, bytes integer, allowance integer)
returns boolean language plpgsql set search_path = '' as $$
declare
  fits boolean;
begin
  if bytes = 0 then
    return true;
  end if;
  with shares as (
    select who, date_bin(period, now(), 'epoch') + period as ends, most
    from (values ('everyone', interval '1 day', allowance), (private.visitor(), '12 hours', allowance / 5))
      as share (who, period, most)
    where who is not null
  ), verdict as (
    select bool_and(coalesce(extra_bytes, 0) + bytes <= most) as fit
    from shares left join private.rate_counts on (action, visitor, ends_at) = (what, who, ends)
  ), taken as (
    insert into private.rate_counts as counts (action, visitor, ends_at, extra_bytes)
    select what, who, ends, bytes from shares, verdict where fit
    on conflict (action, visitor, ends_at) do update set extra_bytes = counts.extra_bytes + bytes
  )
  select fit into fits from verdict;
  return fits;
end $$;

-- The bytes that counting something adds: 100 for a day's row, and 150 and its text for a new name.
create function private.page_cost(on_day date, name text)
returns integer language plpgsql set search_path = '' as $$
declare
  known integer := (select id from private.traffic_pages where key = private.page_key(name));
begin
  return case
    when name is null or exists (select from private.daily_pages where day = on_day and page = known) then 0
    when known is null then 250 + octet_length(name)
    else 100 end;
end $$;

create function private.origin_cost(view private.counted)
returns integer language plpgsql set search_path = '' as $$
declare
  known integer := (select id from private.traffic_origins
    where key = private.origin_key(view.source, view.medium, view.campaign, view.referrer));
begin
  return case
    when exists (select from private.daily_origins where day = view.day and origin = known) then 0
    when known is null then 250 + octet_length(concat(view.source, view.medium, view.campaign, view.referrer))
    else 100 end;
end $$;

create function private.pair_cost(view private.counted)
returns integer language plpgsql set search_path = '' as $$
declare
  known integer := (select id from private.traffic_origins
    where key = private.origin_key(view.source, view.medium, view.campaign, view.referrer));
begin
  return (
    select 100 * count(distinct name) from unnest(array[view.path, view.entry]) name
    where not exists (select from private.daily_pairs where origin = known and day = view.day
      and page = (select id from private.traffic_pages where key = private.page_key(name))));
end $$;

-- A view that names no visit begins none, and has only the tags of its own address.
create function private.counted_view(view public.pageviews)
returns private.counted language plpgsql set search_path = '' as $$
declare
  query text := coalesce(view.visit ->> 'tags', view.page);
  entry text := private.path_in(view.visit ->> 'entry');
begin
  return ((view.created_at at time zone 'UTC')::date, private.path_in(view.page), entry,
    private.query_tag(substring(query from '[?&]utm_source=([^&#]+)')),
    private.query_tag(substring(query from '[?&]utm_medium=([^&#]+)')),
    private.query_tag(substring(query from '[?&]utm_campaign=([^&#]+)')),
    private.host_in(view.referrer), 1,
    (entry is not null and not view.visit @> '{"again": true}')::integer,
    (entry is not null and view.visit @> '{"missing": true}')::integer,
    (entry is not null and view.visit @> '{"begins": true}')::integer)::private.counted;
end $$;

create function private.count_view()
returns trigger language plpgsql set search_path = '' as $$
declare
  other constant text := '(other)';
  limits private.traffic_limits;
  view private.counted := private.counted_view(new);
begin
  -- One view at a time, so that none deadlocks or passes a limit. No lead takes this lock.
  perform pg_advisory_xact_lock(hashtext('site_traffic'));
  select * into strict limits from private.traffic_limits;

  if not private.take_room('totals', private.origin_cost(view), limits.daily_total_bytes) then
    select other, other, other, other into view.source, view.medium, view.campaign, view.referrer;
  end if;
  if view.entry = view.path then
    if not private.take_room('totals', private.page_cost(view.day, view.path), limits.daily_total_bytes) then
      select other, other into view.path, view.entry;
    end if;
  else
    if not private.take_room('totals', private.page_cost(view.day, view.path), limits.daily_total_bytes) then
      view.path := other;
    end if;
    if not private.take_room('totals', private.page_cost(view.day, view.entry), limits.daily_total_bytes) then
      view.entry := other;
    end if;
  end if;
  perform private.roll_up(array[view], private.take_room('pairs', private.pair_cost(view), limits.daily_pair_bytes));

  new.position := private.next_position(new);
  delete from public.pageviews where position <= new.position - limits.raw_kilobytes;
  return new;
end $$;

create trigger count_view before insert on public.pageviews for each row execute function private.count_view();

-- Only crawlers that run scripts get this far. Cubot makes phones, and a headless browser on the
-- server's own machine is someone testing their site.
create function private.is_crawler(user_agent text)
returns boolean language sql stable set search_path = '' as $$
  select user_agent ~* ('(?<!cu)bot\M|crawl|spider|slurp|scrap|https?://|google-|-google|googleother|lighthouse|'
      || 'preview|externalhit|externalagent|phantomjs|prerender|pingdom|gtmetrix|ptst/|synthetics')
    or user_agent ~* 'headless'
      and current_setting('request.headers', true) not like '%"127.0.0.1"%'
$$;

create function private.visit_of(view jsonb)
returns jsonb language plpgsql set search_path = '' as $$
declare
  visit jsonb := nullif(view -> 'visit', 'null');
begin
  if visit is null then
    return null;
  end if;
  perform private.require(private.text_at(visit, 'entry') like '/%', 'visit.entry must be a path, such as /pricing/');
  return jsonb_build_object(
    'entry', private.text_at(visit, 'entry'), 'tags', coalesce(private.text_at(visit, 'tags', 6000), ''),
    'begins', visit @> '{"begins": true}', 'again', visit @> '{"again": true}', 'missing', visit @> '{"missing": true}');
end $$;

create or replace function public.record_pageview(view jsonb)
returns void language plpgsql security definer set search_path = '' as $$
declare
  view_id uuid;
begin
  perform private.require(jsonb_typeof(view) = 'object', 'view must be an object');
  perform private.require(octet_length(view::text) <= 16000, 'a pageview may have at most 16,000 bytes', 413);
  view_id := case when view ? 'id' then private.id_of(view) else gen_random_uuid() end;
  if private.is_crawler(private.text_at(view, 'userAgent')) then
    return;
  end if;

  -- Taken before looking, so that a view sent twice at once is counted once.
  perform pg_advisory_xact_lock(hashtext('site_traffic'));
  if exists (select from public.pageviews where id = view_id) then
    return;
  end if;
  -- First, because a refused row would take up room until the next vacuum.
  perform private.spend_allowance('pageview');
  insert into public.pageviews
    (id, viewed_at, page, title, referrer, user_agent, keywords, category, language, screen, viewport, visit)
  values (
    view_id, private.time_at(view, 'timestamp'), private.page_of(view), private.text_at(view, 'title'),
    private.text_at(view, 'referrer'), private.text_at(view, 'userAgent'), private.keywords_of(view),
    private.text_at(view, 'category'), private.text_at(view, 'language'),
    private.size_at(view, 'screen'), private.size_at(view, 'viewport'), private.visit_of(view));
end $$;

alter table private.traffic_limits enable row level security;
revoke all on private.traffic_limits from public, anon, authenticated;
revoke all on sequence private.pageview_positions from public, anon, authenticated;
revoke all on function private.next_position, private.take_room, private.page_cost, private.origin_cost,
  private.pair_cost, private.counted_view, private.count_view, private.is_crawler, private.visit_of
  from public, anon, authenticated;
