import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Command } from 'commander';
import { surveyContent } from '../content/survey';
import { changedPages } from '../editing/changed-pages';
import { UserError } from '../lib/user-error';
import { readSettings } from '../settings';
import { scratchFolder } from './support/folders';

function git(...args: string[]) {
  const { status, stdout, stderr } = spawnSync('git', args, { encoding: 'utf8' });
  if (status !== 0) throw new UserError(`git could not read that commit. ${stderr ?? ''}`.trim());
  return stdout;
}

export default new Command('node src/cli/run.mjs changed-pages')
  .description('Prints, as JSON, the pages that differ from a commit. Pull requests link to them.')
  .argument('<commit>', 'what to compare with, such as main')
  .action((commit: string) => {
    const files = git('diff', '--name-only', '--relative', '-z', commit, '--').split('\0');
    const root = scratchFolder();
    git('archive', '--output', join(root, 'all.tar'), commit);
    execFileSync('tar', ['-xf', 'all.tar'], { cwd: root });

    const settings = readSettings({ PREVIEW: '1' });
    const [before, after] = [surveyContent({ root, settings }), surveyContent({ settings })];
    console.log(JSON.stringify(changedPages(before, after, files)));
  });
