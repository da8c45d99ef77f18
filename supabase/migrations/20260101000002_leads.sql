-- What visitors send through the forms. The answers are JSON, since editors may add fields.
create table public.leads (
  id uuid primary key,
  -- The order of arrival, by which exports page.
  number bigint generated always as identity unique,
  created_at timestamptz not null default now(),
  kind text not null,
  email text not null generated always as (fields ->> 'email') stored,
  fields jsonb not null,
  page text not null,
  referrer text,
  utm_source text,
  utm_medium text,
  utm_campaign text,
  utm_term text,
  utm_content text
);
create index on public.leads (created_at);

alter table public.leads enable row level security;
revoke all on public.leads from public, anon, authenticated;
revoke all on sequence public.leads_number_seq from public, anon, authenticated;
grant select, delete on public.leads to service_role;

-- src/lib/lead-limits.ts repeats the sizes in this file for the browser.
create function private.check_fields(kind text, fields jsonb)
returns void language plpgsql set search_path = '' as $$
declare
  required text[] := case kind
    when 'trial' then '{name,email,company,role}'
    when 'waitlist' then '{name,email}'
    when 'contact' then '{name,email,subject,message}'
    when 'subscribe' then '{email}'
    when 'landing' then '{email}'
  end;
  field text;
  answer jsonb;
begin
  perform private.require(required is not null, 'kind must be trial, waitlist, contact, subscribe or landing');
  perform private.require(jsonb_typeof(fields) = 'object', 'fields must be an object');
  perform private.require((select count(*) from jsonb_object_keys(fields)) <= 50,
    'a lead may have at most 50 fields', 413);

  for field, answer in select * from jsonb_each(fields) loop
    if length(field) not between 1 and 100 then
      raise sqlstate 'PT400' using message = 'the name of a field must have 1 to 100 characters';
    elsif jsonb_typeof(answer) <> 'string' and not private.is_text_list(answer) then
      raise sqlstate 'PT400' using message = field || ' must be text or a list of texts';
    elsif length(fields ->> field) > 100000 then
      raise sqlstate 'PT413' using message = field || ' may have at most 100,000 characters';
    end if;
  end loop;

  foreach field in array required loop
    if coalesce(private.text_at(fields, field, 100000), '') !~ '\S' then
      raise sqlstate 'PT400' using message = field || ' is required';
    end if;
  end loop;
  -- Looser than any browser: they accept a@b, and some leave an international domain as typed.
  perform private.require(fields ->> 'email' ~ '^[^@\s]+@[^@\s]+$', 'email must be an email address');
end $$;

create function public.submit_lead(lead jsonb)
returns void language plpgsql security definer set search_path = '' as $$
declare
  utm jsonb := lead -> 'utm';
begin
  perform private.require(jsonb_typeof(lead) = 'object', 'lead must be an object');
  perform private.require(octet_length(lead::text) <= 500000, 'a lead may have at most 500,000 bytes', 413);
  -- Only a bot fills in this hidden field. Success gives it no reason to try another way.
  if private.text_at(lead, 'website') is not null then
    return;
  end if;
  perform private.require(coalesce(jsonb_typeof(utm), 'null') in ('object', 'null'), 'utm must be an object');
  perform private.check_fields(private.text_at(lead, 'kind'), lead -> 'fields');

  insert into public.leads
    (id, kind, fields, page, referrer, utm_source, utm_medium, utm_campaign, utm_term, utm_content)
  values (
    private.id_of(lead), lead ->> 'kind', lead -> 'fields', private.page_of(lead),
    private.text_at(lead, 'referrer'), private.text_at(utm, 'source'), private.text_at(utm, 'medium'),
    private.text_at(utm, 'campaign'), private.text_at(utm, 'term'), private.text_at(utm, 'content'))
  on conflict (id) do nothing;

  -- A retry of a stored lead succeeds even when the allowance has run out.
  if found then
    perform private.spend_allowance('lead');
  end if;
end $$;

revoke all on function private.check_fields, public.submit_lead from public, anon, authenticated;
grant execute on function public.submit_lead to anon, authenticated, service_role;
