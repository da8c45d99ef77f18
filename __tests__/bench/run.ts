import { cpus } from 'node:os';
import { benchBackend, benchReports } from './backend';
import { benchBrowser } from './browser';
import { benchCold, benchRebuild } from './builds';
import { benchLighthouse } from './lighthouse';
import { benchScale } from './scale';

const parts = {
  cold: benchCold,
  browser: benchBrowser,
  lighthouse: benchLighthouse,
  backend: benchBackend,
  reports: benchReports,
  rebuild: benchRebuild,
  scale: benchScale,
};

async function run([runs, ...names]) {
  console.log(
    `Medians of ${runs}, on ${cpus().length} cores of ${cpus()[0].model} with Node ${process.versions.node}.\n`,
  );
  console.log('| Measure | Result | Target | Met |\n| --- | --- | --- | --- |');
  for (const name of names) {
    for (const { measure, result, target, met } of await parts[name](Number(runs))) {
      console.log(`| ${measure} | ${result} | ${target} | ${met ? 'yes' : '**no**'} |`);
    }
  }
}

void run(process.argv.slice(2));
