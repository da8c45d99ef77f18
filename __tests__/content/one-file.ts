import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { discover } from '../../src/content/read/discover';
import { pageInputs, readPage } from '../../src/content/read/page';
import { readShared } from '../../src/content/read/shared-files';
import { fromDisk } from '../../src/content/read/site-files';
import { fixtureSite } from '../support/fixture-site';

const root = fixtureSite();
const project = { root, diagnostics: [] };
const shared = readShared(fromDisk(project, discover(project).singles), {
  settings: { PREVIEW: false },
});

/** Reads one page against a fixture site. Each problem is `line:column message`. */
export function readOne(kind, data, file = kind === 'post' ? 'post.md' : 'page.yaml') {
  writeFileSync(join(root, file), data);
  const diagnostics = [];
  const page = readPage(
    { root, diagnostics },
    { kind, file, parts: [file.replace(/\.\w+$/, '')] },
    pageInputs(shared),
  );
  const problems = (wanted) =>
    diagnostics
      .filter(({ severity }) => severity === wanted)
      .map(({ line, column, message }) => `${line}:${column} ${message}`);
  return { record: page.value, errors: problems('error'), warnings: problems('warning') };
}
