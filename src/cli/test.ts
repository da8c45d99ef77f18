import { Command } from 'commander';
import { exitStatus, startNode } from '../lib/run-node';

export default new Command('npm test --')
  .description('Builds the fixture site, then runs every test that needs no browser.')
  .argument('[jest options...]', 'passed on to Jest, such as part of a file name')
  .option('--no-build', 'test the last build of the fixture site')
  .allowUnknownOption()
  .action(async (jestOptions: string[], { build }: { build: boolean }) => {
    const failure =
      build && (await exitStatus(startNode('tsx/cli', ['__tests__/support/build-demo.ts'])));
    process.exitCode = failure || (await exitStatus(startNode('jest/bin/jest', jestOptions)));
  });
