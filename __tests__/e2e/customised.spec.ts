import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { builds } from '../support/builds';
import { checkHost } from '../support/hosts';
import { at } from '../support/releases';
import { standInForTags } from '../support/stand-in-tags';
import { expect, hydrated } from './fixtures';
import { follow, saved, test } from './with-worker';

const root = join(builds.campaign.folder, 'public');

test.beforeEach(({ context }) => standInForTags(context));

test('a named script loads once with its data, and reaches only its origins', async ({
  page,
  host,
  outside,
  expectedErrors,
}) => {
  expectedErrors.push(/unnamed\.example/);
  const script = `
    (window.runs ??= []).push(document.currentScript.dataset.siteId);
    window.requests = Promise.allSettled(
      ['old', 'unnamed'].map((name) => fetch('https://' + name + '.example/event')),
    );
    for (const src of ['https://eu.chat.example/', 'https://unnamed.example/'])
      document.body.append(Object.assign(document.createElement('iframe'), { src }));`;
  await page.route('https://old.example/script.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  host.serve(root);
  await page.goto(`${host.origin}/`);
  await hydrated(page);
  await page.waitForFunction(() => window.requests);
  await follow(page, '/privacy/');

  expect(await page.evaluate('window.runs')).toEqual(['007']);
  await expect
    .poll(() => outside.toSorted())
    .toEqual(['https://eu.chat.example/', 'https://old.example/event']);
});

test("offline: false takes the worker out of a returning visitor's browser", async ({
  page,
  host,
}) => {
  const kept = () =>
    page.evaluate(async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ...(await caches.keys()),
    ]);
  host.serve(at('clean'));
  await page.goto(`${host.origin}/`);
  await saved(page);

  host.serve(root);
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      throw new Error('The retired worker was registered again.');
    };
  });
  await page.reload();
  await hydrated(page);
  await expect.poll(kept, { timeout: 20_000 }).toEqual([]);
});

test('old addresses redirect by rule, and by their page on a host with no rules', async ({
  page,
  host,
}) => {
  host.serve(root);
  await checkHost(host.origin, root);

  const old = parse(readFileSync(join(root, '../content/redirects.yaml'), 'utf8'));
  for (const { from } of old) {
    const folder = from.replace(/\/?$/, '/');
    await page.route(
      host.origin + folder,
      (route) => route.fulfill({ path: `${root}${decodeURI(folder)}index.html` }),
      { times: 1 },
    );
    await page.goto(host.origin + folder, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${host.origin}/`);
  }
});
