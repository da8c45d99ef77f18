// The entry point of every npm script. It runs before anything is installed, so it has no
// dependencies: it installs them if need be, then hands over to the TypeScript command.
import { createRequire } from 'node:module';
import { ensureInstalled, requireSupportedNode } from './support/install.mjs';

requireSupportedNode();
ensureInstalled();

const require = createRequire(import.meta.url);
require('tsx/cjs');
await require('./support/main.ts').main(
  require(`./${process.argv[2]}.ts`).default,
  process.argv.slice(3),
);
