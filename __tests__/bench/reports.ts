// Run under pg_virtualenv by `benchReports`. It prints its rows as JSON.
import { readFileSync } from 'node:fs';
import { readMigrations } from '../../src/server/backend/migrations';
import { createProject, type Project } from '../hosted/postgres';
import { json } from '../supabase/sql';
import { median } from './measure';

const DAYS = 395;
const runs = Number(process.argv[2]);
const STAFF = '00000000-0000-4000-8000-000000000001';

/** The processor time of the server, in one process, which other work on the machine affects least. */
async function timed({ pool }: Project, statement: string) {
  const session = await pool.connect();
  await session.query('set max_parallel_workers_per_gather = 0');
  const [{ pid }] = (await session.query('select pg_backend_pid() as pid')).rows;
  const used = () => parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;
  const milliseconds: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = used();
    await session.query(statement);
    milliseconds.push(used() - start);
  }
  session.release();
  return Math.round(median(milliseconds));
}

async function megabytes({ sql }: Project) {
  const [{ bytes }] = await sql('select pg_database_size(current_database()) as bytes');
  return Math.round(Number(bytes) / 1e6);
}

const names = (pattern: string, amount: number) =>
  `array(select format('${pattern}', n) from generate_series(1, ${amount}) n)`;

const rawViews = (amount: number) => `
  insert into pageviews (id, created_at, viewed_at, page, title, referrer, user_agent, keywords, category, language, screen, viewport)
  select gen_random_uuid(), now() - (1 - n / ${amount}.0) * interval '${DAYS - 5} days', now(),
    '/blog/article-' || floor(201 ^ random()) || case when n % 3 = 0 then '/?utm_source=source-' || n % 4 else '/' end,
    'An article about testing | Nightjar', 'https://site-' || floor(101 ^ random()) || '.example/',
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
    '{ai hacking, pentest ai, ai cyber, red team ai, red team, cyber}', 'cybersecurity-tools', 'en-GB', '1440x900', '1440x780'
  from generate_series(1, ${amount}) n`;

async function firstRelease() {
  const project = await createProject();
  for (const { version, sql } of readMigrations())
    if (version <= '20260101000005') await project.sql(sql);
  await project.sql(rawViews(1_000_000));
  await project.sql('vacuum analyze');
  return project;
}

async function upgrade(project: Project) {
  const totals = async () =>
    JSON.stringify(await project.sql('select site_stats() as stats'), [
      ...['stats', 'pages', 'referrers', 'sources', 'name', 'views', 'leads'],
    ]);
  const [before, size] = [await totals(), await megabytes(project)];
  const start = performance.now();
  await project.install();
  const seconds = Math.round((performance.now() - start) / 1000);
  const same = before === (await totals());
  return {
    measure: 'Upgrade of 1 million raw views',
    result: `${seconds} s, from ${size} MB to ${await megabytes(project)} MB, ${same ? 'the same' : 'other'} totals`,
    target: 'the same totals',
    met: same,
  };
}

async function busySite() {
  const project = await createProject();
  await project.install();
  await project.sql(`${readFileSync('supabase/sample.sql', 'utf8')}
    select setseed(0.5);
    select pg_temp.make_up_day(current_date - ago, ${Math.ceil(10.02e6 / DAYS)}, ${101_500 / DAYS},
      ${names('/blog/article-%s/', 200)}, ${names('site-%s.example', 100)})
    from generate_series(${DAYS - 1}, 0, -1) ago;
    insert into lead_deliveries (lead_id, destination, attempts, delivered_at) select id, 'default', 1, created_at from leads;
    insert into auth.users (id) values ('${STAFF}');
    insert into private.staff values ('${STAFF}');
    alter table pageviews disable trigger count_view; ${rawViews(10_000)};`);
  await project.sql('vacuum analyze');
  return project;
}

function reports() {
  const day = (ago: number) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const asStaff = (call: string) =>
    `set local role authenticated; set local request.jwt.claims = '{"sub": "${STAFF}"}'; select ${call}`;
  const overview = (days: number, filters = {}) =>
    asStaff(`staff_report(${json({ first_day: day(days - 1), last_day: day(0), ...filters })},
      ${json({ first_day: day(2 * days - 1), last_day: day(days) })})`);
  return {
    '`site_stats()`, all time': 'select site_stats()',
    'Overview, 30 days': overview(30),
    'Overview, 12 months': overview(365),
    'Overview, 12 months of the top source': overview(365, { source: 'sample search ads' }),
    'Overview, 12 months of the top referrer': overview(365, { referrer: 'search.example' }),
    'Overview, 12 months of the top page': overview(365, { page: '/blog/article-1/' }),
    'Leads, the newest': asStaff("staff_leads('{}')"),
    'Leads of one source': asStaff(`staff_leads(${json({ source: 'sample social' })})`),
    'Leads, a search that finds none': asStaff(`staff_leads(${json({ search: 'absent' })})`),
  };
}

async function measure() {
  const [released, busy] = [await firstRelease(), await busySite()];
  const [{ stats }] = await busy.sql('select site_stats() as stats');
  const size = await megabytes(busy);
  const rows = [
    {
      measure: `Database with ${stats.views.toLocaleString('en')} views and ${stats.leads.toLocaleString('en')} leads`,
      result: `${size} MB`,
      target: 'under 250 MB',
      met: size < 250,
    },
  ];
  const slow = await timed(released, 'select site_stats()');
  for (const [name, statement] of Object.entries(reports())) {
    const time = await timed(busy, statement);
    rows.push({
      measure: name,
      result: `${time} ms`,
      target: `a tenth of ${slow} ms`,
      met: time <= slow / 10,
    });
  }
  rows.push(await upgrade(released));
  await Promise.all([released.close(), busy.close()]);
  console.log(JSON.stringify(rows));
}

void measure();
