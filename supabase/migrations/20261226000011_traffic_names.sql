-- How pages, referrers and campaign tags are named in reports, for views and leads alike.

-- Text that is not valid percent-encoded UTF-8, such as "50% off", stays as it is.
create function private.percent_decoded(encoded text)
returns text language plpgsql immutable set search_path = '' as $$
begin
  if encoded is null or encoded !~* '%[0-9a-f]{2}' then
    return encoded;
  end if;
  return (
    select convert_from(string_agg(coalesce(decode(part[1], 'hex'), convert_to(part[2], 'UTF8')), '' order by place), 'UTF8')
    from regexp_matches(encoded, '%([0-9a-f]{2})|(.)', 'gi') with ordinality as parts (part, place));
exception when character_not_in_repertoire then
  return encoded;
end $$;

-- One name for "Google Ads", "google  ads" and "Google%20Ads", which a link encoded twice leaves.
create function private.tag(written text)
returns text language sql immutable set search_path = '' as $$
  select nullif(lower(btrim(regexp_replace(private.percent_decoded(written), '\s+', ' ', 'g'))), '')
$$;

-- A tag as it stands in a query, where a plus is a space.
create function private.query_tag(encoded text)
returns text language sql immutable set search_path = '' as $$
  select private.tag(private.percent_decoded(replace(encoded, '+', ' ')))
$$;

create function private.path_in(page text)
returns text language sql immutable set search_path = '' as $$
  select split_part(split_part(page, '#', 1), '?', 1)
$$;

create function private.host_in(address text)
returns text language sql immutable set search_path = '' as $$
  select lower(substring(address from '^[^:/]+://(?:[^/?#]*@)?([^/?#]+)'))
$$;

revoke all on function private.percent_decoded, private.tag, private.query_tag, private.path_in, private.host_in
  from public, anon, authenticated;
