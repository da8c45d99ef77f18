-- The language of the page that sent the lead, so that it can be answered in that language.
alter table public.leads add column language text;

create or replace function public.submit_lead(lead jsonb)
returns void language plpgsql security definer set search_path = '' as $$
declare
  utm jsonb := lead -> 'utm';
  bytes integer := octet_length(lead::text);
  form text;
  stored public.leads;
begin
  perform private.require(jsonb_typeof(lead) = 'object', 'lead must be an object');
  perform private.require(bytes <= 500000, 'a lead may have at most 500,000 bytes', 413);
  -- Only a bot fills in this hidden field. Success gives it no reason to try another way.
  if private.text_at(lead, 'website') is not null then
    return;
  end if;
  perform private.require(coalesce(jsonb_typeof(utm), 'null') in ('object', 'null'), 'utm must be an object');

  -- src/lib/lead-limits.ts repeats this pattern for the content check.
  form := private.text_at(lead, 'kind');
  perform private.require(form ~ '^[A-Za-z0-9][A-Za-z0-9_-]{0,59}$',
    'kind must be the name of a form: up to 60 letters, digits, hyphens and underscores');
  -- An owner may have replaced check_fields, so it stays as it is. Other forms need what
  -- `subscribe` needs: an email address.
  perform private.check_fields(
    case when form in ('trial', 'waitlist', 'contact', 'landing') then form else 'subscribe' end,
    lead -> 'fields');

  insert into public.leads (id, kind, fields, page, language, entry_page, referrer,
    utm_source, utm_medium, utm_campaign, utm_term, utm_content)
  values (
    private.id_of(lead), form, lead -> 'fields', private.page_of(lead),
    -- A lead is never lost over its language.
    substring(lower(lead ->> 'language') from '^[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,2}$'),
    private.text_at(lead, 'entry'), private.text_at(lead, 'referrer'), private.text_at(utm, 'source'), private.text_at(utm, 'medium'),
    private.text_at(utm, 'campaign'), private.text_at(utm, 'term'), private.text_at(utm, 'content'))
  on conflict (id) do nothing
  returning * into stored;

  -- A retry of a stored lead succeeds even when the allowance has run out.
  if not found then
    return;
  end if;
  -- The address is stored twice.
  if private.admit_lead(bytes + octet_length(stored.email)) then
    update public.leads set needs_review = true where id = stored.id;
  end if;
  insert into public.lead_deliveries (lead_id) values (stored.id);
  perform private.wake_lead_worker();
end $$;
