import { Command } from 'commander';
import { exitStatus, startNode } from '../lib/run-node';
import { parseSettings } from '../settings';
import { checkedContent } from './support/checked-content';
import { buildSite } from './support/gatsby';

const run = (script: string, filter: string[]) =>
  exitStatus(startNode(script, filter, { TEST_SITE: 'shipped', E2E_BUILDS: 'none' }));

export default new Command('npm run test:content --')
  .description(
    'Builds content/ and static/ as a demo into public/, then runs the checks that hold for any site: links, valid HTML, accessibility and weight. It needs Chromium on PATH or in CHROME_PATH.',
  )
  .action(async () => {
    const settings = parseSettings({});
    await buildSite(checkedContent(settings), { settings });
    const files = await run('jest/bin/jest', ['site/any-site']);
    const browser = await run('@playwright/test/cli', ['test', 'every-page']);
    process.exitCode = files || browser;
  });
