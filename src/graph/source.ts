import type { NodePluginArgs, SourceNodesArgs } from 'gatsby';
import { UserError } from '../lib/user-error';
import { writeBlogIndex } from '../publish/blog-index';
import { writeDiscoveryFiles } from '../publish/files';
import { syncNodes } from './nodes';
import { print } from './print';
import { readPublication } from './publication';

/** Long enough for an editor's save, and gatsby-source-filesystem's view of it, to settle. */
const SETTLE_MS = 250;

async function source(gatsby: NodePluginArgs) {
  const site = await readPublication(gatsby);
  syncNodes(site, gatsby);
  writeBlogIndex(site);
  await writeDiscoveryFiles(site);
}

/** Prints the content's problems, if that is why sourcing failed, and says whether it worked. */
async function attempt(gatsby: NodePluginArgs) {
  try {
    await source(gatsby);
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    print(error.message);
    return false;
  }
}

/** In the live preview, a bad save leaves the last good pages in place until it is fixed. */
async function sourceAndWatch(gatsby: NodePluginArgs) {
  const { watch } = await import('chokidar');
  const { promise: firstGood, resolve } = deferred();
  let queue = Promise.resolve();
  let failing = false;
  let timer: NodeJS.Timeout | undefined;

  const refresh = () => {
    queue = queue.then(async () => {
      const worked = await attempt(gatsby);
      if (worked) resolve();
      if (!worked) print('The preview will update once that is fixed.');
      else if (failing) print('The content is valid again.');
      failing = !worked;
    });
  };

  watch(['content', 'static'], { ignoreInitial: true }).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, SETTLE_MS);
  });
  refresh();
  await firstGood;
}

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}

export async function sourceNodes(gatsby: SourceNodesArgs) {
  if (process.env.NODE_ENV === 'development') return sourceAndWatch(gatsby);
  if (!(await attempt(gatsby))) process.exit(1);
}
