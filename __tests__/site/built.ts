import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builds } from '../support/builds';

/** The `public/` of the fixture site's demo build. */
export const publicFolder = join(builds.demo.folder, 'public');

if (!existsSync(join(publicFolder, 'index.html')))
  throw new Error('The fixture site is not built. `npm test` builds it first.');

export const readBuilt = (...path) => readFileSync(join(publicFolder, ...path), 'utf8');

export const htmlOf = (path) => readBuilt(path, 'index.html');
