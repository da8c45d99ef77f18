import { Argument, Command, Option } from 'commander';
import { exitStatus, startNode } from '../lib/run-node';

const parts = ['cold', 'browser', 'lighthouse', 'backend', 'reports', 'rebuild', 'scale'];

export default new Command('npm run bench --')
  .description(
    'Measures builds, pages and the back end against their targets, and prints a Markdown table. The first run installs Lighthouse and Astro in a temporary folder. See docs/performance.md.',
  )
  .addArgument(new Argument('[parts...]', 'what to measure').choices(parts).default(parts, 'all'))
  .addOption(
    new Option('--runs <count>', 'how many runs each median is of')
      .choices(['1', '3', '5', '7'])
      .default('3'),
  )
  .action(async (chosen: string[], { runs }: { runs: string }) => {
    process.exitCode = await exitStatus(
      startNode('tsx/cli', ['__tests__/bench/run.ts', runs, ...chosen]),
    );
  });
