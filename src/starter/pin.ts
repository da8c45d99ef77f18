// A site carries the engine as a tarball, so that its CI needs no registry of ours and no key.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manifest, type Manifest } from '../lib/roots';
import { UserError } from '../lib/user-error';
import { writeWhole } from '../lib/write-whole';
import { npm } from './npm';

export const tarballPath = () => `vendor/${manifest().name}.tgz`;

export const readJson = <Value>(file: string) =>
  existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Value) : undefined;

export const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function pack(source: string, folder: string) {
  // npm 12 packs a git URL only with leave.
  const lines = npm(folder, 'pack', '--allow-git=all', '--', source).trim().split('\n');
  return lines.at(-1) ?? '';
}

/**
 * The bare package depends only on what `init` needs, so that it installs at once, and without the
 * overrides that only a site can give. In a site it depends on all but the contributors' tools.
 */
function forSites({ devDependencies = {}, contributorPackages = [], ...rest }: Manifest): Manifest {
  const needed = Object.entries(devDependencies).filter(
    ([name]) => !contributorPackages.some((start) => name.startsWith(start)),
  );
  return { ...rest, dependencies: { ...rest.dependencies, ...Object.fromEntries(needed) } };
}

/** Whether a folder holds just what a tarball did, as under npx. Packing it takes seconds. */
const isAsPacked = (folder: string) =>
  existsSync(join(folder, '.starter/packages')) && !existsSync(join(folder, 'node_modules'));

type Packages = Record<string, object>;

/** Packs a folder, a tarball or a git URL into a site's `vendor/`, and gives what that says of itself. */
export function vendor(source: string, site: string) {
  const bench = mkdtempSync(join(tmpdir(), 'site-engine-'));
  const unpacked = (file = '') => join(bench, 'package', file);
  try {
    if (isAsPacked(source)) cpSync(source, unpacked(), { recursive: true });
    else execFileSync('tar', ['-xzf', pack(source, bench)], { cwd: bench });
    const tested = readJson<{ packages: Packages }>(unpacked('.starter/lock.json'))?.packages;
    const engine = readJson<Manifest>(unpacked('package.json'));
    if (!tested || engine?.name !== manifest().name)
      throw new UserError(
        `That is not ${manifest().name}, version 3 or later, as npm pack makes it.`,
      );
    const ready = readJson<{ names: string[] }>(unpacked('.starter/ready-made.json'))?.names;
    if (existsSync(unpacked('.starter/packages')))
      renameSync(unpacked('.starter/packages'), unpacked('node_modules'));
    const forThisSite = { ...forSites(engine), bundleDependencies: ready };
    writeFileSync(unpacked('package.json'), jsonText(forThisSite));
    writeWhole(join(site, tarballPath()), readFileSync(join(bench, pack(unpacked(), bench))));
    return { engine, tested };
  } finally {
    rmSync(bench, { recursive: true });
  }
}

/** Writes a site's lock file: the versions that the engine was tested with, and the site's own others. */
export function writeLock(site: string, tested: Packages) {
  const file = join(site, 'package-lock.json');
  const own = Object.entries(readJson<{ packages: Packages }>(file)?.packages ?? {}).filter(
    ([path]) => {
      const top = path.replace(/\/node_modules\/.*/, '');
      return !(top in tested) && top !== `node_modules/${manifest().name}`;
    },
  );
  // Gatsby needs an ESLint of its own, and npm then gives its plugins that one in place of ours.
  const ours = Object.entries(tested).filter(([path]) => !/node_modules\/eslint(\/|$)/.test(path));
  const packages = { ...Object.fromEntries([...own, ...ours]), '': {} };
  writeFileSync(file, jsonText({ lockfileVersion: 3, packages }));
  // This drops what the site does not need.
  npm(site, 'install', '--package-lock-only', '--prefer-offline', '--ignore-scripts');
}
