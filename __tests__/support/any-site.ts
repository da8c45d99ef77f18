import { join, resolve } from 'node:path';
import { builds } from './builds';
import { content, contentOf } from './content';

export const shipped = process.env.TEST_SITE === 'shipped';

const folder = shipped ? resolve(__dirname, '../..') : builds.demo.folder;

/**
 * What the checks that hold for any site run on: `content/` and `static/` under
 * `npm run test:content`, and otherwise the fixture site.
 */
export const anySite = {
  folder,
  publicFolder: join(folder, 'public'),
  content: shipped ? contentOf(folder) : content,
};
