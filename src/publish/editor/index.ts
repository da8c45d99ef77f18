import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSite, type LoadOptions } from '../../content/load';
import { surveyContent } from '../../content/survey';
import { EDITOR_PATH } from '../../lib/staff';
import { bundleEditor } from './bundle';
import { editorHeaders, editorPage } from './page';
import { setupOf } from './setup';

/**
 * Adds the editor to a build whose `site.yaml` names a repository, unless the site has a page of its
 * own there. Gives the headers that hosts must send for it, by path.
 */
export async function publishEditor(routes: readonly { path: string }[], options: LoadOptions) {
  const { root = '.' } = options;
  const { editor, url } = loadSite(options).site ?? {};
  const folder = join(root, 'public', EDITOR_PATH);
  const isTaken =
    routes.some(({ path }) => path.startsWith(EDITOR_PATH)) ||
    existsSync(join(root, 'static', EDITOR_PATH));
  if (isTaken && editor)
    console.warn(
      `warning: the editor is left out, since the site has its own ${EDITOR_PATH}. Move that page to get it.`,
    );
  if (isTaken) return undefined;

  rmSync(folder, { recursive: true, force: true });
  if (!editor) return undefined;
  const { repository, url: home } = editor;
  const setup = { ...setupOf(surveyContent(options)), siteUrl: `${url}/`, repository, home };
  writeFileSync(join(folder, 'index.html'), editorPage(setup, await bundleEditor(folder)));
  return { [EDITOR_PATH]: editorHeaders(setup) };
}
