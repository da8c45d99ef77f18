import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { builds } from './builds';
import { copyProject, runCommand } from './project';

export const NEW_PRICE = '31.47';

export const at = (...path) => join(builds.demo.folder, ...path);

export const build = () => runCommand(at(), ['build']);

const keep = (from, to) => cpSync(at(from), at(to), { recursive: true });

const post = (name) =>
  writeFileSync(
    at('content/blog', `${name}.md`),
    `---\ntitle: The ${name} post\ndate: 2025-03-01\n---\n\nAll about ${name}.\n`,
  );

/**
 * Makes three builds of one project: `clean`, then `changed` and `public`, both warm. The last one
 * adds a post, edits one, deletes one, makes one a draft and changes a price, and so arrives back
 * at the content of `clean`. That is the fixture site, so the last one is also the demo build.
 */
export async function buildReleases() {
  rmSync(at(), { recursive: true, force: true });
  copyProject(at());
  keep('content', 'first-content');
  await build();
  keep('public', 'clean');
  writeFileSync(at('.cache/from-the-clean-build'), '');

  rmSync(at('content/blog/zzadded.md'));
  writeFileSync(at('content/blog/zzedited.md'), 'And zzerased.\n', { flag: 'a' });
  post('zzdeleted');
  post('zzwithdrawn');
  const plans = parseDocument(readFileSync(at('content/plans.yaml'), 'utf8'));
  plans.setIn(['light', 'price'], Number(NEW_PRICE));
  writeFileSync(at('content/plans.yaml'), String(plans));
  await build();
  keep('public', 'changed');

  rmSync(at('content'), { recursive: true });
  keep('first-content', 'content');
  await build();
}
