import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Embedded } from './embedded';

export const aLead = (changes: object = {}) => ({
  id: randomUUID(),
  kind: 'subscribe',
  page: '/blog/',
  fields: { email: 'reader@example.com' },
  ...changes,
});

/** Posts JSON, or a string as it is, with the publishable key. */
export const post = (server: Embedded, path: string, body: unknown, headers: object = {}) =>
  fetch(server.url + path, {
    method: 'POST',
    headers: { apikey: server.publishableKey, 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

export const submit = (server: Embedded, lead: unknown, headers?: object) =>
  post(server, '/rest/v1/rpc/submit_lead', { lead }, headers);

export const raiseLimits = (server: Embedded) =>
  server.sql('update rate_limits set per_visitor = 1e9, overall = 1e9');

export const seedLeads = (server: Embedded, amount: number) =>
  server.sql(`
    insert into leads (id, kind, page, fields)
    select gen_random_uuid(), 'contact', '/contact/', jsonb_build_object(
      'name', 'Visitor ' || n, 'email', n || '@example.com', 'subject', 'sales', 'message', repeat(md5(n::text), 15))
    from generate_series(1, ${amount}) n`);

/** Runs one of the project's commands as npm would, with no hosted settings but those given. */
export const runCommand = (args: string[], environment: Record<string, string>) =>
  new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const env = {
      ...process.env,
      GATSBY_SUPABASE_URL: '',
      GATSBY_SUPABASE_PUBLISHABLE_KEY: '',
      SUPABASE_SECRET_KEY: '',
      DATABASE_URL: '',
      npm_config_loglevel: 'silent',
      ...environment,
    };
    execFile(
      process.execPath,
      ['src/cli/run.mjs', ...args],
      { env, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) =>
        resolve({ status: error ? Number(error.code) || 1 : 0, stdout, stderr }),
    );
  });
