import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isInside } from '../../content/read/file-finder';
import { stemOf } from '../../content/read/discover';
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
const projectFile = /^(package\.json|Gemfile|config\.(toml|ya?ml))$/;
const pictureFolder = /^(static|public|assets|images)$/;

function namesIn(folder: string) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The folder and those above it, short of the end of its repository, a home folder or this site. */
function foldersAbove(folder: string, ownRoot: string) {
  const folders = [];
  for (
    let [path, child] = [folder, ''];
    folders.length < 6;
    [path, child] = [dirname(path), basename(path)]
  ) {
    if (isInside(path, ownRoot) || isInside(path, homedir())) break;
    const names = namesIn(path);
    folders.push({
      path,
      child,
      has: (pattern: RegExp) => names.some((name) => pattern.test(name)),
    });
    if (names.includes('.git')) break;
  }
  return folders;
}

/** Posts often lie a few folders below the project that holds their pictures. Surest signs first. */
function projectAround(folder: string, ownRoot: string) {
  const folders = foldersAbove(folder, ownRoot);
  const project =
    folders.find(({ has }) => has(generatorFile)) ??
    folders.find(
      ({ has, child }) =>
        has(projectFile) &&
        /^(|_?posts|_drafts|content|blog|articles|data|src|app|pages)$/.test(child),
    ) ??
    folders.find(
      ({ has, child }) =>
        /^(_posts|_drafts|content)$/.test(child) || (!child && has(/^(_posts|content)$/)),
    ) ??
    folders.find(({ has, child }) => has(/^\.git$/) || (child === 'posts' && has(pictureFolder)));
  return project?.path;
}

/** Where a file of the old project really is. Absent if it is missing, or a link leads outside. */
export function realPathIn(root: string, file: string) {
  const path = join(root, file);
  const real = existsSync(path) ? realpathSync(path) : undefined;
  return real && isInside(root, real) ? real : undefined;
}

function readConfigFile(root: string, file: string) {
  const source = realPathIn(root, file) && open({ root, diagnostics: [] }, file);
  if (!source) return undefined;
  return file.endsWith('.toml')
    ? readToml(source, 0, source.text.length)
    : readYaml(source, source.text);
}

/** Hugo's settings may be split over a folder, where `languages.toml` holds the key `languages`. */
function readConfig(root: string): Values {
  const isMain = (name: string) => /^(_config|hugo|config)\.(toml|ya?ml)$/.test(name);
  const main = namesIn(root).find(isMain);
  const parts = namesIn(join(root, 'config/_default')).map((name) => {
    const fields = readConfigFile(root, `config/_default/${name}`)?.fields;
    return isMain(name) ? fields : { [stemOf(name)]: fields };
  });
  return Object.assign({}, main && readConfigFile(root, main)?.fields, ...parts) as Values;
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
  if (isInside(folder, ownRoot) || isInside(join(ownRoot, 'content'), folder)) {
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
