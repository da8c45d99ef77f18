import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { buildSync } from 'esbuild';
import type * as Build from '../gatsby';

const BUNDLE = resolve('.cache/compiled/site-build.cjs');

/**
 * Loads `src/gatsby.ts` for gatsby-config and gatsby-node. Importing it would hand it to
 * Gatsby's own compiler, which takes about ten seconds over it and knows only TypeScript 4.
 */
export function loadBuild() {
  const load = createRequire(BUNDLE);
  // Gatsby's workers inherit this variable, and so use the bundle that their parent made.
  if (process.env.SITE_BUILD_BUNDLE !== BUNDLE) {
    (load('esbuild') as { buildSync: typeof buildSync }).buildSync({
      entryPoints: ['src/gatsby.ts'],
      outfile: BUNDLE,
      bundle: true,
      platform: 'node',
      packages: 'external',
      // Gatsby's module cache leaves no way to call import(), so it becomes require().
      supported: { 'dynamic-import': false },
    });
    process.env.SITE_BUILD_BUNDLE = BUNDLE;
  }
  return load(BUNDLE) as typeof Build;
}
