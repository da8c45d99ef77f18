import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

if (!existsSync('public/index.html'))
  throw new Error('There is no built site. `npm test` builds one first.');

export const htmlOf = (path) => readFileSync(join('public', path, 'index.html'), 'utf8');
