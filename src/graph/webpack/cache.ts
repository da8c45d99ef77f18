import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Compilation, Compiler, Config } from './config';

const onEmit = (name: string, listener: (compilation: Compilation) => void): object => ({
  apply: (compiler: Compiler) => compiler.hooks.emit.tap(name, listener),
});

/**
 * To know when its cache is stale, webpack would trace every package behind Gatsby and the loaders,
 * which takes longer than compiling. The lock file and this build's own bundle say the same.
 * The path prefix is part of the key because a cached font module holds it.
 */
export function keyCache({ cache, plugins }: Config, pathPrefix: string) {
  if (!cache) return;
  const hash = createHash('sha256').update(pathPrefix);
  for (const file of ['package-lock.json', __filename]) hash.update(readFileSync(file));
  cache.version = hash.digest('hex');
  cache.buildDependencies = { defaultWebpack: [] };
  plugins.push(onEmit('no-tracing', ({ buildDependencies }) => buildDependencies.clear()));
}

/**
 * Gatsby takes a new compilation hash for new code: it rewrites every page, and open tabs reload.
 * webpack's own hash also depends on what was cached, so a warm build of the same code would change
 * it. This one depends only on the emitted names, which hash their content.
 */
export function keepHashStable({ plugins }: Config) {
  plugins.push(
    onEmit('stable-hash', (compilation) => {
      const names = Object.keys(compilation.assets).sort().join();
      compilation.hash = createHash('sha256').update(names).digest('hex').slice(0, 20);
    }),
  );
}
