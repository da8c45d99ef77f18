import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { scratch } from './builds';
import { copyProject, runCommand } from './project';

export const NEW_PRICE = '31.47';

export const at = (...path) => join(scratch, 'releases', ...path);

// The setting gives these builds other code than the demo build has.
export const build = () => runCommand(at(), ['build'], { GATSBY_ANALYTICS_URL: 'off' });

const keep = (from, to) => cpSync(at(from), at(to), { recursive: true });

// New enough for the feed and the first page of the blog, and past in every time zone.
const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

const post = (name, draft = false) =>
  writeFileSync(
    at('content/blog', `${name}.md`),
    `---\ntitle: The ${name} post\ndate: ${yesterday}\ndraft: ${draft}\n---\n\nAll about ${name}.\n`,
  );

/**
 * Makes three builds of one project: `clean`, then `changed` and `public`, both warm. The last one
 * adds a post, edits one, deletes one, makes one a draft and changes a price, and so arrives back
 * at the content of `clean`.
 */
export async function buildReleases() {
  rmSync(at(), { recursive: true, force: true });
  copyProject(at());
  post('zzadded');
  post('zzedited');
  post('zzwithdrawn', true);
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
