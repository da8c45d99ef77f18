-- An export of some forms has no use for the columns of the others.
drop function public.lead_fields();
create function public.lead_fields(forms jsonb default null)
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(used order by name), '[]')
  from (
    select key as name, max(octet_length(value)) as bytes
    from public.leads, jsonb_each_text(fields)
    where forms is null or forms ? kind
    group by key
    order by count(*) desc, key
    limit 100
  ) used
$$;

-- Some browsers send müller.example as typed and others as xn--mller-kva.example. Postgres cannot
-- convert between the two, so whoever erases a person looks through these for other spellings.
create function public.international_addresses()
returns jsonb language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(distinct email), '[]') from public.leads where email ~* '[^ -~]|[@.]xn--'
$$;

revoke all on function public.lead_fields, public.international_addresses from public, anon, authenticated;
grant execute on function public.lead_fields, public.international_addresses to service_role;
