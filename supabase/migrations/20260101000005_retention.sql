-- The privacy page promises these periods: change both together.
create function public.purge_expired()
returns void language sql security definer set search_path = '' as $$
  delete from public.leads where created_at < now() - interval '24 months';
  delete from public.pageviews where created_at < now() - interval '13 months';
  delete from private.rate_counts where ends_at < now();
$$;

revoke all on function public.purge_expired from public, anon, authenticated;
grant execute on function public.purge_expired to service_role;

-- The embedded database has no pg_cron; there the local server calls the function itself.
do $$
begin
  if exists (select from pg_available_extensions where name = 'pg_cron') then
    create extension if not exists pg_cron with schema pg_catalog;
    perform cron.schedule('purge-expired', '17 * * * *', 'select public.purge_expired()');
  end if;
end $$;
