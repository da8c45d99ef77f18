import { statSync } from 'node:fs';
import { join } from 'node:path';
import { hostFiles, readRules, type HostRules } from '../../publish/hosts/rules';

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
