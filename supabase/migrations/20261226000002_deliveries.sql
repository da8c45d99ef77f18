-- The queue that supabase/functions/deliver-leads/ works through. Addresses and secrets stay in the
-- worker's settings: the database knows a destination only by its name.
create table public.lead_deliveries (
  id bigint generated always as identity primary key,
  lead_id uuid not null references public.leads on delete cascade,
  -- Null until a worker replaces the row with one for each destination that takes the form.
  destination text,
  attempts integer not null default 0,
  due_at timestamptz not null default now(),
  gives_up_at timestamptz not null default now() + interval '1 day',
  delivered_at timestamptz,
  last_error text,
  unique (lead_id, destination)
);
create index on public.lead_deliveries (destination, gives_up_at) where delivered_at is null;

-- Failure follows from the time alone, so it shows even if no worker ever ran.
create view public.failed_deliveries with (security_invoker) as
select leads.id, number, created_at, kind, email, needs_review,
  jsonb_agg(to_jsonb(delivery) - 'id' - 'lead_id' order by destination) as deliveries
from public.lead_deliveries delivery
join public.leads on leads.id = lead_id
where delivered_at is null and (last_error is not null or gives_up_at <= now())
group by leads.id;

-- The address of the Edge Function, which `npm run db -- push` fills in.
create table private.lead_worker (url text not null);

alter table public.lead_deliveries enable row level security;
alter table private.lead_worker enable row level security;
revoke all on public.lead_deliveries, public.failed_deliveries, private.lead_worker
  from public, anon, authenticated;
revoke all on sequence public.lead_deliveries_id_seq from public, anon, authenticated;
grant select on public.lead_deliveries, public.failed_deliveries to service_role;

-- pg_net sends its request once the transaction has committed. The local server polls instead.
create function private.wake_lead_worker()
returns void language plpgsql set search_path = '' as $$
declare
  worker text := (select url from private.lead_worker);
begin
  if worker is null then
    return;
  end if;
  if exists (select from public.lead_deliveries where delivered_at is null and due_at <= now() and gives_up_at > now()) then
    perform net.http_post(url := worker);
  end if;
exception when others then
  -- The lead matters more than its speed, and the schedule calls again.
  raise warning 'the delivery worker could not be called: %', sqlerrm;
end $$;

-- Gives a worker the next leads for one destination. `routes` is every destination, as
-- [{"name": "sales", "forms": ["trial"]}], where no "forms" means all of them.
create function public.claim_deliveries(routes jsonb, target text)
returns jsonb language sql security definer set search_path = '' as $$
  with unrouted as (
    delete from public.lead_deliveries where id in (
      select id from public.lead_deliveries
      where destination is null and delivered_at is null and gives_up_at > now()
      for update skip locked)
    returning lead_id, due_at, gives_up_at
  )
  insert into public.lead_deliveries (lead_id, destination, due_at, gives_up_at)
  select lead_id, route ->> 'name', due_at, gives_up_at
  from unrouted
  join public.leads on leads.id = lead_id
  join jsonb_array_elements(routes) route on coalesce(route -> 'forms' ? kind, true);

  -- A claim only puts the next attempt off, past the worker's time limit for a request. So what a
  -- killed worker held comes due again by itself.
  with due as materialized (
    select id from public.lead_deliveries
    where destination = target and delivered_at is null and due_at <= now() and gives_up_at > now()
    order by due_at
    limit 20
    for update skip locked
  ), claimed as (
    update public.lead_deliveries delivery
    set attempts = attempts + 1, due_at = now() + interval '30 seconds'
    from due where due.id = delivery.id
    returning lead_id
  )
  select coalesce(jsonb_agg(to_jsonb(leads) order by number), '[]')
  from claimed join public.leads on leads.id = lead_id;
$$;

-- `outcomes` is [{"lead": ID, "error": null or why, "wait": the seconds that the receiver asked for}].
create function public.finish_deliveries(target text, outcomes jsonb)
returns void language sql security definer set search_path = '' as $$
  update public.lead_deliveries
  set delivered_at = case when error is null then now() end,
    last_error = error,
    -- Each wait is about a quarter of the outage so far, and ten minutes at the most.
    due_at = now() + interval '1 second' * least(greatest(1.25 ^ least(attempts, 30), wait), 600)
  from jsonb_to_recordset(outcomes) as outcome (lead uuid, error text, wait numeric)
  where lead_id = lead and destination = target and delivered_at is null
$$;

-- Gives what is undelivered of these leads a new day of attempts, starting now.
create function public.resend_leads(ids jsonb)
returns void language sql security definer set search_path = '' as $$
  update public.lead_deliveries
  set attempts = 0, last_error = null, due_at = default, gives_up_at = default
  where lead_id in (select jsonb_array_elements_text(ids)::uuid) and delivered_at is null;
  select private.wake_lead_worker();
$$;

revoke all on function private.wake_lead_worker, public.claim_deliveries, public.finish_deliveries,
  public.resend_leads from public, anon, authenticated;
grant execute on function public.claim_deliveries, public.finish_deliveries, public.resend_leads
  to service_role;

do $$
begin
  if exists (select from pg_available_extensions where name = 'pg_net') then
    create extension if not exists pg_net with schema extensions;
  end if;
  if to_regnamespace('cron') is not null then
    perform cron.schedule('site-deliver-leads', '* * * * *', 'select private.wake_lead_worker()');
    -- pg_cron keeps a row for every run, for ever.
    perform cron.schedule('site-trim-delivery-log', '43 3 * * *', $job$
      delete from cron.job_run_details
      where jobid in (select jobid from cron.job where jobname = 'site-deliver-leads')
        and end_time < now() - interval '2 days'
    $job$);
  end if;
end $$;
