// The entry point of every npm script. It runs before anything is installed, so it has no
// dependencies: it installs them if need be, then hands over to the TypeScript command.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { ensureInstalled, requireSupportedNode } from './support/install.mjs';

requireSupportedNode();
ensureInstalled();

const require = createRequire(import.meta.url);

// One bundle, made in memory, starts several times sooner than a hundred files compiled in turn.
const { outputFiles } = await require('esbuild').build({
  stdin: {
    contents: `
      import command from './${process.argv[2]}';
      import { main } from './support/main';
      main(command, process.argv.slice(3));`,
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  },
  bundle: true,
  platform: 'node',
  packages: 'external',
  write: false,
});
new Function('require', outputFiles[0].text)(require);
