import { Command } from 'commander';
import { buildSite } from './support/gatsby';
import { exitStatus, startNode } from '../lib/run-node';
import { parseSettings } from '../settings';
import { checkedContent } from './support/checked-content';

export default new Command('npm test --')
  .description('Builds the demo site into public/, then runs every test that needs no browser.')
  .argument('[jest options...]', 'passed on to Jest, such as part of a file name')
  .option('--no-build', 'test the public/ that is already there')
  .allowUnknownOption()
  .action(async (jestOptions: string[], { build }: { build: boolean }) => {
    if (build) {
      const settings = parseSettings({});
      await buildSite(checkedContent(settings), { settings });
    }
    process.exitCode = await exitStatus(startNode('jest/bin/jest', jestOptions));
  });
