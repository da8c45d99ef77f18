-- Views are rolled up by UTC day: by page, by origin, and by each pair of the two. A report without
-- a filter reads only the first two, which are small.

-- A name may be too long for an index, so it is found by `key`, its digest.
create table private.traffic_pages (
  id integer generated always as identity primary key,
  key uuid not null unique,
  path text not null
);

-- Where a visit came from.
create table private.traffic_origins (
  id integer generated always as identity primary key,
  key uuid not null unique,
  source text,
  medium text,
  campaign text,
  referrer text
);

create table private.daily_pages (
  day date,
  page integer,
  views integer not null,
  -- The visits that saw the page.
  visits integer not null,
  -- The views of it that found nothing there.
  missing integer not null,
  -- The visits that began on it, and their views of any page.
  entries integer not null,
  entry_views integer not null,
  primary key (day, page)
);

create table private.daily_origins (
  day date,
  origin integer,
  views integer not null,
  visits integer not null,
  primary key (day, origin)
);

create table private.daily_pairs (like private.daily_pages, origin integer, primary key (origin, day, page));
create index on private.daily_pairs (page);

create function private.page_key(path text)
returns uuid language sql immutable set search_path = '' as $$
  select md5(path)::uuid
$$;

create function private.origin_key(source text, medium text, campaign text, referrer text)
returns uuid language sql immutable set search_path = '' as $$
  select md5(array[source, medium, campaign, referrer]::text)::uuid
$$;

-- Some views that are alike in all that is kept of them.
create type private.counted as (
  day date,
  path text,
  -- Null where the visit is unknown.
  entry text,
  source text,
  medium text,
  campaign text,
  referrer text,
  views integer,
  -- How many of them were a visit's first of this page, found nothing there, and began a visit.
  visits integer,
  missing integer,
  entries integer
);

create function private.roll_up(batch private.counted[], with_pairs boolean default true)
-- The planner cannot see how large a batch is, and would join a whole day's in loops.
returns void language plpgsql set search_path = '' set enable_nestloop = off set jit = off as $$
begin
  -- Not "on conflict", which would use up an id for every view.
  insert into private.traffic_pages (key, path)
  select private.page_key(name), name
  from (select path from unnest(batch) union select entry from unnest(batch)) names (name)
  where name is not null and (select id from private.traffic_pages where key = private.page_key(name)) is null;

  insert into private.traffic_origins (key, source, medium, campaign, referrer)
  select * from (
    select private.origin_key(source, medium, campaign, referrer) as key, source, medium, campaign, referrer
    from unnest(batch) group by source, medium, campaign, referrer
  ) named
  where (select id from private.traffic_origins where key = named.key) is null;

  with page_ids as materialized (
    select name, (select id from private.traffic_pages where key = private.page_key(name)) as page
    from (select path from unnest(batch) union select entry from unnest(batch)) names (name)
  ), origin_ids as materialized (
    -- As an array, in which two nulls are equal.
    select array[source, medium, campaign, referrer] as tags, (select id from private.traffic_origins
      where key = private.origin_key(named.source, named.medium, named.campaign, named.referrer)) as origin
    from unnest(batch) named group by source, medium, campaign, referrer
  ), pairs as (
    select day, page, origin, sum(part.views) as views, sum(part.visits) as visits,
      sum(part.missing) as missing, sum(part.entries) as entries, sum(part.entry_views) as entry_views
    from unnest(batch) counted
    join origin_ids on tags = array[source, medium, campaign, referrer]
    cross join lateral (values
      (path, counted.views, counted.visits, counted.missing, 0, 0),
      (entry, 0, 0, 0, counted.entries, counted.views)
    ) as part (name, views, visits, missing, entries, entry_views)
    join page_ids using (name)
    group by day, page, origin
  ), by_page as (
    insert into private.daily_pages as old
    select day, page, sum(views), sum(visits), sum(missing), sum(entries), sum(entry_views)
    from pairs group by day, page order by day, page
    on conflict (day, page) do update set
      views = old.views + excluded.views, visits = old.visits + excluded.visits,
      missing = old.missing + excluded.missing, entries = old.entries + excluded.entries,
      entry_views = old.entry_views + excluded.entry_views
  ), by_origin as (
    insert into private.daily_origins as old
    select day, origin, sum(views), sum(entries) from pairs group by day, origin order by day, origin
    on conflict (day, origin) do update set views = old.views + excluded.views, visits = old.visits + excluded.visits
  )
  insert into private.daily_pairs as old
  select day, page, views, visits, missing, entries, entry_views, origin from pairs where with_pairs
  on conflict (origin, day, page) do update set
    views = old.views + excluded.views, visits = old.visits + excluded.visits,
    missing = old.missing + excluded.missing, entries = old.entries + excluded.entries,
    entry_views = old.entry_views + excluded.entry_views;
end $$;

-- The views stored so far have no visits, and carry only the tags of their own address.
-- A million of them may take longer than a hosted project gives a statement.
set local statement_timeout = 0;
with stored as materialized (
  select (created_at at time zone 'UTC')::date as day, split_part(split_part(page, '#', 1), '?', 1) as path,
    lower(substring(referrer from '^[^:/]+://(?:[^/?#]*@)?([^/?#]+)')) as host,
    array[substring(page from '[?&]utm_source=([^&#]+)'), substring(page from '[?&]utm_medium=([^&#]+)'),
      substring(page from '[?&]utm_campaign=([^&#]+)')] as tags,
    count(*) as views
  from public.pageviews
  group by 1, 2, 3, 4
), named as materialized (
  select tags, private.query_tag(tags[1]) as source, private.query_tag(tags[2]) as medium,
    private.query_tag(tags[3]) as campaign
  from stored group by tags
)
select private.roll_up(array_agg((day, path, null, source, medium, campaign, host, views, 0, 0, 0)::private.counted))
from stored join named using (tags)
group by day
order by day;

-- An owner may have changed the periods in the first purge, so it stays as it is and is called.
alter function public.purge_expired set schema private;
create function public.purge_expired()
returns void language plpgsql security definer set search_path = '' as $$
declare
  -- The privacy page promises this period.
  oldest constant date := (now() at time zone 'UTC' - interval '13 months')::date;
begin
  perform private.purge_expired();
  if not exists (select from private.daily_pages where day < oldest) then
    return;
  end if;
  delete from private.daily_pairs where day < oldest;
  delete from private.daily_origins where day < oldest;
  delete from private.daily_pages where day < oldest;
  -- Keeps a view from taking a name that is about to go.
  perform pg_advisory_xact_lock(hashtext('site_traffic'));
  delete from private.traffic_pages where not exists (select from private.daily_pages where page = id);
  delete from private.traffic_origins where not exists (select from private.daily_origins where origin = id);
end $$;

alter table private.traffic_pages enable row level security;
alter table private.traffic_origins enable row level security;
alter table private.daily_pages enable row level security;
alter table private.daily_origins enable row level security;
alter table private.daily_pairs enable row level security;
revoke all on private.traffic_pages, private.traffic_origins, private.daily_pages, private.daily_origins,
  private.daily_pairs from public, anon, authenticated;
revoke all on sequence private.traffic_pages_id_seq, private.traffic_origins_id_seq from public, anon, authenticated;
revoke all on function private.page_key, private.origin_key, private.roll_up, public.purge_expired
  from public, anon, authenticated;
grant execute on function public.purge_expired to service_role;
