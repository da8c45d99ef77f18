-- One row for each page shown. Nothing here tells one visitor from another.
create table public.pageviews (
  id uuid primary key,
  created_at timestamptz not null default now(),
  -- By the visitor's clock, which may be wrong: reports and retention use created_at.
  viewed_at timestamptz,
  page text not null,
  title text,
  referrer text,
  user_agent text,
  keywords text[] not null,
  category text,
  language text,
  screen text,
  viewport text
);
create index on public.pageviews (created_at);

alter table public.pageviews enable row level security;
revoke all on public.pageviews from public, anon, authenticated;
grant select on public.pageviews to service_role;

-- "390x844", from that text or from {"width": 390, "height": 844}.
create function private.size_at(parent jsonb, key text)
returns text language plpgsql set search_path = '' as $$
declare
  size text := case jsonb_typeof(parent -> key)
    when 'object' then concat(parent -> key -> 'width', 'x', parent -> key -> 'height')
    else private.text_at(parent, key)
  end;
begin
  perform private.require(size is null or size ~ '^\d{1,6}x\d{1,6}$', key || ' must be a size, such as 390x844');
  return size;
end $$;

create function private.time_at(parent jsonb, key text)
returns timestamptz language plpgsql set search_path = '' as $$
declare
  moment text := private.text_at(parent, key);
  rule text := key || ' must be an ISO 8601 time';
begin
  perform private.require(moment is null or moment ~ '^\d{4}-\d\d-\d\dT', rule);
  return moment::timestamptz;
exception when data_exception then
  perform private.require(false, rule);
end $$;

-- From a list, or from one text with commas.
create function private.keywords_of(view jsonb)
returns text[] language plpgsql set search_path = '' as $$
begin
  if private.is_text_list(view -> 'keywords') then
    return array(select jsonb_array_elements_text(view -> 'keywords'));
  end if;
  return coalesce(regexp_split_to_array(private.text_at(view, 'keywords'), '\s*,\s*'), '{}');
end $$;

create function public.record_pageview(view jsonb)
returns void language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(jsonb_typeof(view) = 'object', 'view must be an object');
  perform private.require(octet_length(view::text) <= 16000, 'a pageview may have at most 16,000 bytes', 413);

  insert into public.pageviews
    (id, viewed_at, page, title, referrer, user_agent, keywords, category, language, screen, viewport)
  values (
    case when view ? 'id' then private.id_of(view) else gen_random_uuid() end,
    private.time_at(view, 'timestamp'), private.page_of(view), private.text_at(view, 'title'),
    private.text_at(view, 'referrer'), private.text_at(view, 'userAgent'), private.keywords_of(view),
    private.text_at(view, 'category'), private.text_at(view, 'language'),
    private.size_at(view, 'screen'), private.size_at(view, 'viewport'))
  on conflict (id) do nothing;

  if found then
    perform private.spend_allowance('pageview');
  end if;
end $$;

revoke all on function private.size_at, private.time_at, private.keywords_of, public.record_pageview
  from public, anon, authenticated;
grant execute on function public.record_pageview to anon, authenticated, service_role;
