import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Content } from '../../content/model';
import { exitStatus, startNode } from '../../lib/run-node';
import { UserError } from '../../lib/user-error';
import { buildEnvironment, type BuildOptions } from './environment';

const STAMP = join('.cache', 'built-from');
const CODE = [
  'src',
  'gatsby-config.ts',
  'gatsby-node.ts',
  'gatsby-browser.tsx',
  'gatsby-ssr.tsx',
  'package-lock.json',
];

const gatsbySettings = {
  // The default logger redraws the screen, even into a file.
  GATSBY_LOGGER: 'yurnalist',
  // Without this, every build fetches a list of host adapters.
  GATSBY_ADAPTERS_MANIFEST: 'module.exports=[]',
  GATSBY_TELEMETRY_DISABLED: '1',
  GATSBY_FEEDBACK_DISABLED: '1',
  NO_UPDATE_NOTIFIER: '1',
  // From Node 22, Gatsby reports its own use of `punycode` as an error.
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --disable-warning=DEP0040`,
};

/** Advice for Gatsby's developers that fits no site of ours: a site need not use every template. */
const NOISE =
  /non-page component ".*src.templates|^(Exported queries|If the failing component|If you're more experienced)|plugin-react-helmet: |^$/;

function startGatsby(args: string[], environment: Record<string, string>) {
  const gatsby = startNode('gatsby/cli.js', args, { ...gatsbySettings, ...environment }, 'pipe');
  for (const name of ['stdout', 'stderr'] as const)
    createInterface(gatsby[name] as Readable).on('line', (line) => {
      if (!NOISE.test(line)) process[name].write(`${line}\n`);
    });
  return gatsby;
}

const filesUnder = (path: string): string[] => {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
};

/**
 * Gatsby never deletes an old chunk, a feed or a file that has left `static/`. So its output is reused only
 * for the same command, settings, code, feeds and static file names; a change of content alone stays warm.
 * A build that is cut short leaves Gatsby's notes ahead of its pages, so only one that ends is reused.
 */
function discardOtherBuilds(...settings: unknown[]) {
  const hash = createHash('sha256').update(JSON.stringify([settings, filesUnder('static')]));
  for (const file of CODE.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');

  const reusable = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp;
  for (const path of [STAMP, ...(reusable ? [] : ['public', '.cache'])])
    rmSync(path, { recursive: true, force: true });
  return () => writeFileSync(STAMP, stamp);
}

/** Writes the site to `public/`. */
export async function buildSite({ site, routes }: Content, options: BuildOptions) {
  const environment = buildEnvironment(options);
  const feeds = new Set(routes.flatMap(({ feed }) => feed ?? []));
  const markReusable = discardOtherBuilds('build', environment, site.url, [...feeds]);
  const status = await exitStatus(startGatsby(['build', '--prefix-paths'], environment));
  if (status !== 0) throw new UserError('the build failed, for the reason given above.');
  markReusable();
}

/** Starts Gatsby's live preview on a loopback port, and returns its process. */
export function startPreview(options: BuildOptions, port: number) {
  const environment = buildEnvironment(options);
  discardOtherBuilds('develop', environment);
  return startGatsby(['develop', '--host', '127.0.0.1', '--port', String(port)], environment);
}
