import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { open } from '../../content/read/open';
import { quote } from '../../content/read/suggest';
import { UserError } from '../../lib/user-error';
import { readToml, readYaml } from './front-matter';
import { textAt, type Values } from './values';

/** The blog that is being imported. */
export interface OldSite {
  /** The folder that was asked for, and its project. Nothing outside `root` is ever read. */
  folder: string;
  root: string;
  /** Whether `root` is recognisably a site, and not just a folder of posts. */
  isProject: boolean;
  isJekyll: boolean;
  config: Values;
  /** Where it stays online, if that was given. */
  address?: URL;
  /** The hosts and sub-paths that its links to itself may start with. */
  hosts: string[];
  bases: string[];
}

const generatorFile =
  /^(_config\.ya?ml|hugo\.(toml|ya?ml|json)|(gatsby-|(next|astro|eleventy)\.)config\.\w+)$/;
const projectFile =
  /^(package\.json|\.git|Gemfile|config\.(toml|ya?ml)|static|public|assets|images)$/;
const contentFolder = /^(_posts|_drafts|content|posts|blog|articles|data|src|app|pages)$/i;

export function isWithin(folder: string, path: string) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function namesIn(folder: string) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Posts often lie a few folders below the project that holds their pictures. */
function projectAround(folder: string, ownRoot: string): string | undefined {
  let child = '';
  for (
    let [root, depth] = [folder, 0];
    depth < 6;
    [child, root] = [basename(root), dirname(root)], depth++
  ) {
    if (isWithin(root, ownRoot) || isWithin(root, homedir())) break;
    const names = namesIn(root);
    if (names.some((name) => generatorFile.test(name)) || /^_(posts|drafts)$/.test(child))
      return root;
    if (contentFolder.test(child) && names.some((name) => projectFile.test(name))) {
      // `src` and `content` have picture folders of their own.
      return contentFolder.test(basename(root)) && !names.includes('.git')
        ? (projectAround(root, ownRoot) ?? root)
        : root;
    }
    if (names.includes('.git') || names.includes('package.json')) return root;
  }
  return undefined;
}

function readConfig(root: string): Values {
  const file = namesIn(root).find((name) => /^(_config|hugo|config)\.(toml|ya?ml)$/.test(name));
  const path = join(root, file ?? '');
  const source =
    file && existsSync(path) && isWithin(root, realpathSync(path))
      ? open({ root, diagnostics: [] }, file)
      : undefined;
  const read =
    source &&
    (file?.endsWith('.toml')
      ? readToml(source, 0, source.text.length)
      : readYaml(source, source.text));
  return read?.fields ?? {};
}

function parseOldAddress(typed: string) {
  const url = URL.parse(typed.includes('://') ? typed : `https://${typed}`);
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    !url.hostname.includes('.') ||
    url.username ||
    url.search
  ) {
    throw new UserError(
      `${quote(typed)} is not the address of a site. Write it like --old-site https://blog.example.com`,
    );
  }
  return url;
}

export const bareHost = (url: URL) => url.host.replace(/^www\./, '');

export function findOldSite(path: string, ownFolder: string, typedAddress?: string): OldSite {
  const address = typedAddress === undefined ? undefined : parseOldAddress(typedAddress);
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    throw new UserError(
      `${path} is not a folder. Name the folder of the old blog, or of its posts.`,
    );
  }
  const [folder, ownRoot] = [realpathSync(path), realpathSync(ownFolder)];
  if (isWithin(folder, ownRoot) || isWithin(join(ownRoot, 'content'), folder)) {
    throw new UserError(`${path} holds this site's own content. Name the folder of the old blog.`);
  }
  const project = projectAround(folder, ownRoot);
  const root = project ?? folder;
  const names = namesIn(root);
  const config = readConfig(root);
  const urls = [
    address,
    ...['url', 'baseURL'].map((key) => URL.parse(textAt(config, key))),
  ].flatMap((url) => url ?? []);
  const bases = [...urls.map(({ pathname }) => pathname), textAt(config, 'baseurl')];
  return {
    folder,
    root,
    isProject: project !== undefined,
    isJekyll:
      names.some((name) => /^_config\./.test(name)) ||
      (names.includes('_posts') && !names.includes('package.json')),
    config,
    address,
    hosts: urls.map(bareHost),
    bases: bases.filter((base) => /^\/./.test(base)).map((base) => base.replace(/\/$/, '')),
  };
}
