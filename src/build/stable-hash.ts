import { createHash } from 'node:crypto';

interface Compilation {
  hash?: string;
  assets: Record<string, unknown>;
}

interface Compiler {
  hooks: { emit: { tap(name: string, listener: (compilation: Compilation) => void): void } };
}

/**
 * A webpack plugin. Gatsby takes a new compilation hash for new code: it rewrites every page, and
 * open tabs reload. webpack's own hash also depends on what was cached, so a warm build of the same
 * code would change it. This one depends only on the emitted names, which hash their content.
 */
export const stableHash = {
  apply(compiler: Compiler) {
    compiler.hooks.emit.tap('stable-hash', (compilation) => {
      const names = Object.keys(compilation.assets).sort().join();
      compilation.hash = createHash('sha256').update(names).digest('hex').slice(0, 20);
    });
  },
};
