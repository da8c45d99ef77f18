import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../content/model';
import { exitStatus, startNode } from '../../lib/run-node';
import { UserError } from '../../lib/user-error';
import { buildEnvironment, type BuildOptions } from './environment';
import { handOver } from '../../graph/handover';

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
};

const filesUnder = (path: string): string[] => {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
};

/**
 * Gatsby never deletes an old chunk or a file that has left `static/`. So its output is reused only
 * for the same command, settings, code and static file names; a change of content alone stays warm.
 */
function discardOtherBuilds(command: string, environment: Record<string, string>) {
  const hash = createHash('sha256').update(
    JSON.stringify([command, environment, filesUnder('static')]),
  );
  for (const file of CODE.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');

  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
    // webpack keeps its own cache honest, so that can stay.
    const cached = existsSync('.cache')
      ? readdirSync('.cache').filter((name) => name !== 'webpack')
      : [];
    for (const path of ['public', ...cached.map((name) => join('.cache', name))])
      rmSync(path, { recursive: true, force: true });
  }
  return () => {
    mkdirSync('.cache', { recursive: true });
    writeFileSync(STAMP, stamp);
  };
}

/** Writes the site to `public/`. */
export async function buildSite(content: Content, options: BuildOptions) {
  const environment = buildEnvironment(options);
  const markReusable = discardOtherBuilds('build', environment);
  const status = await handOver(content, (checked) =>
    exitStatus(
      startNode('gatsby/cli.js', ['build', '--prefix-paths'], {
        ...gatsbySettings,
        ...environment,
        ...checked,
      }),
    ),
  );
  if (status !== 0) throw new UserError('the build failed, for the reason given above.');
  markReusable();
}

/** Starts Gatsby's live preview on a loopback port, and returns its process. */
export function startPreview(options: BuildOptions, port: number) {
  const environment = buildEnvironment(options);
  discardOtherBuilds('develop', environment);
  return startNode('gatsby/cli.js', ['develop', '--host', '127.0.0.1', '--port', String(port)], {
    ...gatsbySettings,
    ...environment,
  });
}
