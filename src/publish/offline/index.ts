import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PublishedRoute, PublishedSite } from '..';
import { WORKER_PATH } from '../../lib/addresses';
import { pathPrefixOf } from '../../settings';
import { offlinePage } from './page';
import { retiringWorker, workerScript } from './worker';

const OFFLINE_PATH = '/offline/';

/** Writes the service worker and the page that it shows when it has nothing better. */
export function writeOfflineFiles(site: PublishedSite, routes: readonly PublishedRoute[]) {
  const prefix = pathPrefixOf(site.url);
  const html = offlinePage(site);
  mkdirSync(join('public', OFFLINE_PATH), { recursive: true });
  writeFileSync(join('public', OFFLINE_PATH, 'index.html'), html);

  const revision = createHash('sha256').update(html).digest('hex').slice(0, 16);
  writeFileSync(
    join('public', WORKER_PATH),
    site.offline
      ? workerScript(site, routes, { url: prefix + OFFLINE_PATH, revision })
      : retiringWorker(prefix),
  );
}
