-- Made-up traffic, for `npm run stats -- --sample` and the benchmark. It goes through the roll-up
-- that real views take. These functions last as long as the session.

-- One of some names, the earlier ones far more often.
create function pg_temp.one_of(names text[]) returns text language sql as $$
  select names[floor((cardinality(names) + 1) ^ random())]
$$;

-- About `views` views, and `leads` leads, on a day.
create function pg_temp.make_up_day(on_day date, views integer, leads numeric, pages text[], referrers text[])
returns void language plpgsql as $$
declare
  -- A new campaign of each kind begins every month.
  month constant text := to_char(on_day, 'FMmon');
  appeal constant numeric[] := '{0.8, 0.6, 0.7, 1.6, 2.9, 0.4, 2.1}';
  batch private.counted[];
begin
  with visits as materialized (
    select pg_temp.one_of(pages) as landing, pg_temp.one_of(referrers) as site, random() as luck,
      width_bucket(random(), '{0, 0.22, 0.58, 0.68, 0.82, 0.89, 0.96}'::float[]) as channel,
      1 + floor(-2 * ln(1 - random()))::integer as depth
    from generate_series(1, (views / 2.54)::integer)
  ), tagged as materialized (
    select depth, luck * views / 2.54 < leads * appeal[channel] as converts,
      case when channel > 3 and luck < 0.9 then pages[channel - 2]
        when channel = 6 and luck > 0.96 then '/sample-old-offer/' else landing end as entry,
      ('{null, null, null, sample search ads, sample newsletter, sample social, sample partner}'::text[])[channel] as source,
      ('{null, null, null, cpc, email, social, referral}'::text[])[channel] as medium,
      ('{null, null, null, sample-search-, sample-letter-, sample-video-, sample-webinar-}'::text[])[channel] || month as campaign,
      case channel when 2 then 'search.example' when 3 then site when 4 then 'search.example' when 6 then 'social.example' end as referrer
    from visits
  ), sent as (
    insert into public.leads (id, created_at, kind, fields, page, entry_page, referrer, utm_source, utm_medium, utm_campaign)
    select gen_random_uuid(), moment, form,
      jsonb_build_object('email', format('sample-%s@example.com', person)) || case when form = 'subscribe' then '{}' else
        jsonb_build_object('name', 'Sample person ' || person, 'company', 'Sample company ' || person % 97,
          'message', 'This lead is made up. A real one holds what the visitor typed into the form, such as a question about scope or price.') end,
      case form when 'subscribe' then '/blog/' else format('/%s/', form) end,
      entry, 'https://' || referrer || '/', source, medium, campaign
    from (
      select *, pg_temp.one_of('{trial, contact, subscribe, waitlist}') as form, (random() * 1e6)::integer as person,
        on_day::timestamp at time zone 'UTC'
          + random() * least(now() - on_day::timestamp at time zone 'UTC', '1 day') as moment
      from tagged where converts
    ) converted
    order by moment
  ), shown as (
    select case step when 1 then entry else pg_temp.one_of(pages) end as path, tagged.*, step = 1 as begins
    from tagged, generate_series(1, depth) step
  )
  select array_agg(counted) into batch from (
    select (on_day, path, entry, source, medium, campaign, referrer, count(*),
      count(*) filter (where begins or path <> entry), count(*) filter (where path = '/sample-old-offer/'),
      count(*) filter (where begins))::private.counted
    from shown group by path, entry, source, medium, campaign, referrer
  ) grouped (counted);
  perform private.roll_up(batch);
end $$;
