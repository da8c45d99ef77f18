import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startServer } from '../../src/server/server';
import { smallSite } from '../support/hosts';

/** What `.ci/publish` asks of wrangler when Cloudflare answers for the project with `status`. */
async function publish(status) {
  const { project, root } = smallSite();
  writeFileSync(join(project, 'npx'), '#!/bin/sh\necho "$@" >&2\n', { mode: 0o755 });
  const body = JSON.stringify({ result: { production_branch: 'live' } });
  const pages = (_, response) => response.writeHead(status).end(body);
  const api = await startServer({ port: 0, prefix: '', pages });
  const env = {
    PATH: project + delimiter + process.env.PATH,
    CLOUDFLARE_API_BASE_URL: api.url,
    CLOUDFLARE_ACCOUNT_ID: 'account',
    CLOUDFLARE_API_TOKEN: 'token',
    CLOUDFLARE_PROJECT: 'site',
  };
  const result = await new Promise((resolve) =>
    execFile('.ci/publish', ['cloudflare', root], { env }, (error, _, stderr) =>
      resolve(`${error?.code ?? 0} ${stderr}`),
    ),
  );
  await api.close();
  rmSync(project, { recursive: true });
  return result;
}

test('a deploy to Cloudflare goes to the production branch, of a project made if need be', async () => {
  expect(await publish(200)).toMatch(/^0 .* pages deploy .* --branch live\n$/);
  expect(await publish(404)).toMatch(/^0 .* create site .* main\n.* deploy .* --branch main\n$/);
  expect(await publish(403)).toMatch(/^1 error: Cloudflare answered 403.*\n$/);
});
