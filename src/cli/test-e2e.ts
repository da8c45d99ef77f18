import { Command } from 'commander';
import { exitStatus, startNode } from '../lib/run-node';

export default new Command('npm run test:e2e --')
  .description(
    'Builds the fixture site as demo, local and hosted, and as a series of releases, then runs the browser tests with the Chromium on PATH or in CHROME_PATH. E2E_BUILDS=demo builds only that one; E2E_BUILDS=none reuses the last builds.',
  )
  .argument('[playwright options...]', 'passed on to Playwright, such as part of a file name')
  .allowUnknownOption()
  .action(async (options: string[]) => {
    process.exitCode = await exitStatus(startNode('@playwright/test/cli', ['test', ...options]));
  });
