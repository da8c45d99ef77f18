-- The one report behind `npm run stats` and the staff overview.
alter table public.leads
  add column status text not null default 'new' check (status in ('new', 'handled', 'spam'));

-- Each lead under the names that reports use, and narrow enough to read them all. It shares no row
-- with the views, so a lead never waits for one.
create table private.lead_facts (
  lead_id uuid primary key references public.leads on delete cascade,
  day date not null,
  spam boolean not null,
  form text collate "C" not null,
  page text collate "C" not null,
  entry text collate "C",
  source text collate "C",
  medium text collate "C",
  campaign text collate "C",
  referrer text collate "C"
);

create function private.facts_of(lead public.leads)
returns private.lead_facts language plpgsql set search_path = '' as $$
begin
  return (lead.id, (lead.created_at at time zone 'UTC')::date, lead.status = 'spam', lead.kind,
    private.path_in(lead.page), private.path_in(lead.entry_page), private.tag(lead.utm_source),
    private.tag(lead.utm_medium), private.tag(lead.utm_campaign), private.host_in(lead.referrer))::private.lead_facts;
end $$;

create function private.note_lead()
returns trigger language plpgsql set search_path = '' as $$
begin
  delete from private.lead_facts where lead_id = new.id;
  insert into private.lead_facts select * from private.facts_of(new);
  return null;
end $$;

create trigger note_lead after insert or update on public.leads for each row execute function private.note_lead();
insert into private.lead_facts select facts.* from public.leads, private.facts_of(leads) facts;

-- Some days, and the names that a report is narrowed to. Null means any.
create type private.selection as (
  first_day date, last_day date,
  page text, entry text, source text, medium text, campaign text, referrer text, form text
);

-- The rows of the smallest roll-up that can answer a selection, by origin or else by page.
-- Like the others below, it is planned anew for each call, which drops the conditions not in use.
create function private.traffic_in(wanted private.selection, by_origin boolean)
returns setof private.daily_pairs language plpgsql stable
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  path text := coalesce(wanted.page, wanted.entry);
  page_id integer := (select id from private.traffic_pages where key = private.page_key(coalesce(wanted.page, wanted.entry)));
  origins integer[];
begin
  if num_nonnulls(wanted.source, wanted.medium, wanted.campaign, wanted.referrer) > 0 then
    origins := array(select id from private.traffic_origins
      where (wanted.source is null or source = wanted.source)
        and (wanted.medium is null or medium = wanted.medium)
        and (wanted.campaign is null or campaign = wanted.campaign)
        and (wanted.referrer is null or referrer = wanted.referrer));
  end if;

  if by_origin and path is null then
    return query select day, null::integer, views, visits, 0, visits, views, origin from private.daily_origins
    where day between wanted.first_day and wanted.last_day and (origins is null or origin = any(origins));
  elsif not by_origin and origins is null then
    return query select *, null::integer from private.daily_pages
    where day between wanted.first_day and wanted.last_day and (path is null or page = page_id);
  else
    return query select * from private.daily_pairs
    where day between wanted.first_day and wanted.last_day
      and (origins is null or origin = any(origins)) and (path is null or page = page_id);
  end if;
end $$;

create function private.leads_in(wanted private.selection)
returns setof private.lead_facts language plpgsql stable
set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return query select * from private.lead_facts
  where day between wanted.first_day and wanted.last_day
    and (wanted.page is null or page = wanted.page)
    and (wanted.entry is null or entry = wanted.entry)
    and (wanted.source is null or source = wanted.source)
    and (wanted.medium is null or medium = wanted.medium)
    and (wanted.campaign is null or campaign = wanted.campaign)
    and (wanted.referrer is null or referrer = wanted.referrer)
    and (wanted.form is null or form = wanted.form);
end $$;

create type private.figures as (list text, name text, visits bigint, views bigint, leads bigint);

-- From the totals wherever they can answer, since a busy day may lack some pairs.
create function private.daily_views(wanted private.selection)
returns setof private.figures language sql stable set search_path = '' as $$
  select 'days', to_char(day, 'YYYY-MM-DD'),
    sum(case when wanted.page is null then entries else visits end),
    sum(case when wanted.entry is null then views else entry_views end), 0
  from private.traffic_in(wanted, by_origin => coalesce(wanted.page, wanted.entry) is null)
  group by day
$$;

create function private.view_figures(wanted private.selection)
returns setof private.figures language sql stable set search_path = '' as $$
  select * from private.daily_views(wanted)
  union all
  select list, path, figure.visits, figure.views, 0
  from (
    select page, sum(views) as views, sum(visits) as visits, sum(missing) as missing,
      sum(entries) as entries, sum(entry_views) as entry_views
    from private.traffic_in(wanted, by_origin => false) group by page
  ) total
  join private.traffic_pages on id = page
  cross join lateral (values
    ('pages', total.visits, total.views), ('entries', entries, entry_views), ('missing', entries, missing)
  ) as figure (list, visits, views)
  union all
  select list, name, visits, views, 0
  from (
    select origin, sum(case when wanted.page is null then entries else visits end) as visits,
      sum(case when wanted.entry is null then views else entry_views end) as views
    from private.traffic_in(wanted, by_origin => true) group by origin
  ) total
  join private.traffic_origins on id = origin
  cross join lateral (values
    ('sources', source), ('mediums', medium), ('campaigns', campaign), ('referrers', referrer)
  ) as figure (list, name)
$$;

create function private.lead_figures(wanted private.selection)
returns setof private.figures language sql stable set search_path = '' as $$
  -- Few forms and origins differ, so each of those is one grouping, which is then told apart.
  select list, name, 0, 0, leads
  from (
    select day, form, page, entry, source, medium, campaign, referrer, count(*) as leads,
      grouping(day) = 0 as by_day, grouping(form) = 0 as by_form, grouping(entry) = 0 as by_entry,
      grouping(source) = 0 as by_origin
    from private.leads_in(wanted)
    where not spam
    group by grouping sets (day, (form, page), entry, (source, medium, campaign, referrer))
  ) grouped
  cross join lateral (values
    ('days', to_char(day, 'YYYY-MM-DD'), by_day), ('forms', form, by_form), ('pages', page, by_form),
    ('entries', entry, by_entry), ('sources', source, by_origin), ('mediums', medium, by_origin),
    ('campaigns', campaign, by_origin), ('referrers', referrer, by_origin)
  ) as figure (list, name, applies)
  where applies
$$;

-- Each list keeps the rows that are among the first `most` by views or by leads; null keeps all.
create function private.report(wanted private.selection, most integer)
returns jsonb language sql stable set search_path = '' set jit = off set work_mem = '32MB' as $$
  with totals as (
    select list, name, sum(visits) as visits, sum(views) as views, sum(leads) as leads
    from (select * from private.view_figures(wanted) union all select * from private.lead_figures(wanted)) figures
    -- No roll-up tells which pages the visits of an entry page went on to, or the reverse.
    where (list <> 'entries' or wanted.page is null) and (list not in ('pages', 'missing') or wanted.entry is null)
    group by list, name
    having sum(views) + sum(leads) > 0
  ), ranked as (
    select list, name, visits, views, leads,
      row_number() over (partition by list order by views desc, leads desc, name) as by_views,
      row_number() over (partition by list order by leads desc, views desc, name) as by_leads
    from totals
  ), lists as (
    select list, jsonb_agg(jsonb_build_object('name', name, 'visits', visits, 'views', views, 'leads', leads)
      order by case list when 'days' then name end, by_views) as rows
    from ranked
    where list = 'days' or most is null or least(by_views, by_leads) <= most
    group by list
  )
  select jsonb_build_object(
      'visits', coalesce(sum(visits), 0), 'views', coalesce(sum(views), 0), 'leads', coalesce(sum(leads), 0))
    || (select jsonb_object_agg(list, coalesce(rows, '[]'))
      from unnest('{days,pages,entries,missing,sources,mediums,campaigns,referrers,forms}'::text[]) list
      left join lists using (list))
  from totals
  where list = 'days'
$$;

-- `days` counts UTC days, today among them.
create or replace function public.site_stats(days integer default null)
returns jsonb language sql stable security definer set search_path = '' as $$
  select private.report(jsonb_populate_record(null::private.selection, jsonb_build_object(
    'first_day', coalesce((now() at time zone 'UTC')::date - days + 1, '-infinity'), 'last_day', 'infinity')), null)
$$;

alter table private.lead_facts enable row level security;
revoke all on private.lead_facts from public, anon, authenticated;
revoke all on function private.facts_of, private.note_lead, private.traffic_in, private.leads_in,
  private.daily_views, private.view_figures, private.lead_figures, private.report
  from public, anon, authenticated;
