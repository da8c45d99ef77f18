import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPage } from '../../src/content/read/page';
import { readShared } from '../../src/content/read/shared-files';
import { fixtureSite } from '../support/fixture-site';

const root = fixtureSite();
const shared = readShared({ root, diagnostics: [] }, new Map(), { settings: { PREVIEW: false } });

/** Reads one page against a fixture site. Each problem is `line:column message`. */
export function readOne(kind, data, file = kind === 'post' ? 'post.md' : 'page.yaml') {
  writeFileSync(join(root, file), data);
  const diagnostics = [];
  const page = readPage(
    { root, diagnostics },
    { kind, file, parts: [file.replace(/\.\w+$/, '')] },
    shared,
  );
  const problems = (wanted) =>
    diagnostics
      .filter(({ severity }) => severity === wanted)
      .map(({ line, column, message }) => `${line}:${column} ${message}`);
  return { record: page.value, errors: problems('error'), warnings: problems('warning') };
}
