import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Content } from '../../content/model';
import { handOver } from '../../graph/approved';
import { filesUnder } from '../../lib/files-under';
import { inEngine, siteRoot } from '../../lib/roots';
import { exitStatus, startNode } from '../../lib/run-node';
import { UserError } from '../../lib/user-error';
import { buildEnvironment, type BuildOptions } from './environment';

const STAMP = join('.cache', 'built-from');

/** The code and the list of packages in a root. */
const codeIn = (root: string) =>
  [
    ...filesUnder(join(root, 'src')).map((file) => join('src', file)),
    ...readdirSync(root).filter((name) => /^(gatsby-|babel\.|package(-lock)?\.json)/.test(name)),
  ].map((file) => [file, readFileSync(join(root, file))] as const);

const gatsbySettings = {
  // The default logger redraws the screen, even into a file.
  GATSBY_LOGGER: 'yurnalist',
  // Without this, every build fetches a list of host adapters.
  GATSBY_ADAPTERS_MANIFEST: 'module.exports=[]',
  GATSBY_TELEMETRY_DISABLED: '1',
  GATSBY_FEEDBACK_DISABLED: '1',
  NO_UPDATE_NOTIFIER: '1',
  // On two cores Gatsby hands its queries to one worker, which builds the schema again, and waits.
  ...(availableParallelism() <= 2 && { GATSBY_CPU_COUNT: process.env.GATSBY_CPU_COUNT ?? '1' }),
  // From Node 22, Gatsby reports its own use of `punycode` as an error.
  // With more room for new objects, it spends less time on collecting garbage.
  NODE_OPTIONS: `--disable-warning=DEP0040 --max-semi-space-size=32 ${process.env.NODE_OPTIONS ?? ''}`,
};

/** Warnings for Gatsby's developers that fit no site of ours: a site need not use every template. */
const NOISE =
  /non-page component ".*src.templates|^(Exported queries|If the failing component|If you're more experienced)|plugin-react-helmet: |^<i> .webpack-dev-middleware|^$/;

/** Runs Gatsby until it ends, and says whether all went well. Warnings and errors always show. */
async function runGatsby(args: string[], environment: Record<string, string>, verbose: boolean) {
  const gatsby = startNode('gatsby/cli.js', args, { ...gatsbySettings, ...environment }, 'pipe');
  for (const name of ['stdout', 'stderr'] as const)
    createInterface(gatsby[name] as Readable).on('line', (line) => {
      if ((verbose || name === 'stderr') && !NOISE.test(line)) process[name].write(`${line}\n`);
    });
  return (await exitStatus(gatsby)) === 0;
}

/**
 * Gatsby never deletes an old chunk, a feed or a file that has left `static/`. So its output is reused only
 * for the same command, settings, code, feeds, templates and static file names; a change of content alone stays warm.
 * A build that is cut short leaves Gatsby's notes ahead of its pages, so only one that ends is reused.
 */
function discardOtherBuilds(...settings: unknown[]) {
  const hash = createHash('sha256').update(JSON.stringify([settings, filesUnder('static')]));
  for (const [file, bytes] of [inEngine(), siteRoot()].flatMap(codeIn))
    hash.update(file).update(bytes);
  const stamp = hash.digest('hex');

  const reusable = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp;
  for (const path of [STAMP, ...(reusable ? [] : ['public', '.cache'])])
    rmSync(path, { recursive: true, force: true });
  return () => writeFileSync(STAMP, stamp);
}

/** Writes the site to `public/`. */
export async function buildSite(content: Content, options: BuildOptions, verbose = true) {
  const { site, routes } = content;
  const environment = buildEnvironment(options);
  // Each language that has a page has a feed too.
  const feeds = new Set(routes.flatMap(({ feed, language }) => [feed, language]));
  const markReusable = discardOtherBuilds(
    'build',
    environment,
    site.url,
    site.languages,
    [...feeds].sort(),
    [...new Set(routes.map(({ template }) => template))].sort(),
  );
  const isBuilt = await handOver(content, (found) =>
    runGatsby(['build', '--prefix-paths'], { ...environment, ...found }, verbose),
  );
  if (!isBuilt) throw new UserError('the build failed, for the reason given above.');
  markReusable();
}

interface PreviewOptions {
  port: number;
  types?: boolean;
  verbose?: boolean;
}

/** Runs Gatsby's live preview on a loopback port, until it stops. */
export function runPreview(
  options: BuildOptions,
  { port, types, verbose = false }: PreviewOptions,
) {
  const environment = {
    ...buildEnvironment(options),
    SITE_PREVIEW_ORIGIN: `http://127.0.0.1:${port}`,
    SITE_TYPES: types ? '1' : '',
  };
  discardOtherBuilds('develop', environment);
  return runGatsby(
    ['develop', '--host', '127.0.0.1', '--port', String(port)],
    environment,
    verbose,
  );
}
