import { checkHost } from '../support/hosts';
import { content } from '../support/content';
import { at, OLD_ADDRESSES, SERVICE } from '../support/releases';
import { expect, hydrated } from './fixtures';
import { follow, saved, test } from './with-worker';

const root = at('customised');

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
      ['stats', 'unnamed'].map((name) => fetch('https://' + name + '.example/event')),
    );
    for (const src of ['https://eu.chat.example/', 'https://unnamed.example/'])
      document.body.append(Object.assign(document.createElement('iframe'), { src }));`;
  await page.route(SERVICE.script, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  host.serve(root);
  await page.goto(`${host.origin}/`);
  await hydrated(page);
  await page.waitForFunction('window.requests');
  await follow(page, content.records.country[0].path);

  expect(await page.evaluate('window.runs')).toEqual([SERVICE.data['site-id']]);
  await expect
    .poll(() => outside.toSorted())
    .toEqual(['https://eu.chat.example/', 'https://stats.example/event']);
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

  for (const from of OLD_ADDRESSES) {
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
