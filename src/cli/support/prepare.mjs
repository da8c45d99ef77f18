// npm runs this before it packs the project, for a tarball and for a git dependency alike.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { project } from './install.mjs';
import { spareOf, unpackable } from './starter.mjs';

for (const file of unpackable) cpSync(join(project, file), spareOf(file));
