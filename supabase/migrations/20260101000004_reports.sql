-- What `npm run leads` and `npm run stats` call with the secret key. Each returns one value, since
-- the API cuts a list of rows at 1,000.

-- The most used fields with the size of their longest answer, so that a CSV can start with its header.
create function public.lead_fields()
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(used order by name), '[]')
  from (
    select key as name, max(octet_length(value)) as bytes
    from public.leads, jsonb_each_text(fields)
    group by key
    order by count(*) desc, key
    limit 100
  ) used
$$;

create function public.erase_leads(address text)
returns integer language sql set search_path = '' as $$
  with erased as (delete from public.leads where lower(email) = lower(address) returning 1)
  select count(*)::integer from erased
$$;

create function public.site_stats(days integer default null)
returns jsonb language sql stable set search_path = '' as $$
  with events as (
    select created_at, page, referrer, substring(page from '[?&]utm_source=([^&#]+)') as source, 1 as views, 0 as leads
    from public.pageviews
    union all
    select created_at, page, referrer, utm_source, 0, 1 from public.leads
  ), grouped as (
    select page, referrer, source, sum(views) as views, sum(leads) as leads
    from events
    where days is null or created_at > now() - make_interval(days => days)
    group by page, referrer, source
  ), totals as (
    select list, name, sum(views) as views, sum(leads) as leads
    from grouped, lateral (values
      ('pages', substring(page from '^[^?#]*')),
      ('referrers', lower(substring(referrer from '^[^:/]+://(?:[^/?#]*@)?([^/?#]+)'))),
      ('sources', source)
    ) as dimension (list, name)
    group by list, name
  ), lists as (
    select list, jsonb_agg(jsonb_build_object('name', name, 'views', views, 'leads', leads)
      order by views desc, leads desc, name) as rows
    from totals
    group by list
  )
  select jsonb_build_object(
      'views', coalesce(sum(views), 0), 'leads', coalesce(sum(leads), 0),
      'pages', '[]'::jsonb, 'referrers', '[]'::jsonb, 'sources', '[]'::jsonb)
    || (select coalesce(jsonb_object_agg(list, rows), '{}') from lists)
  from grouped
$$;

revoke all on function public.lead_fields, public.erase_leads, public.site_stats
  from public, anon, authenticated;
grant execute on function public.lead_fields, public.erase_leads, public.site_stats to service_role;
