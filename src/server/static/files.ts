import { statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { hostFiles, readRules, type HostRules } from '../../publish/hosts/rules';

/** What lies at a decoded path below `root`. Nothing lies outside it, or at a malformed path. */
export function find(root: string, path: string) {
  const file = join(root, path);
  if (!`${file}${sep}`.startsWith(root + sep)) return undefined;
  if (Object.values(hostFiles).some((name) => file === join(root, name))) return undefined;
  try {
    return { file, stats: statSync(file) };
  } catch {
    return undefined;
  }
}

export type Found = NonNullable<ReturnType<typeof find>>;

/** Follows the rules of the build in `root`, which may be rebuilt or absent while it is served. */
export function watchRules(root: string) {
  let rules: Omit<HostRules, 'prefix'> = { headers: {}, redirects: [] };
  let version: number | undefined;
  return () => {
    const changed = statSync(join(root, hostFiles.rules), { throwIfNoEntry: false })?.ctimeMs;
    try {
      if (changed !== undefined && changed !== version) rules = readRules(root);
      version = changed;
    } catch {
      // The build is writing the file. The next request reads it.
    }
    return rules;
  };
}
