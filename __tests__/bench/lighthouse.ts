import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { freePort } from '../../src/server/listen';
import { launchOptions } from '../support/chromium';
import { contentOf } from '../support/content';
import { median, medians, sideBySide, times, workspace } from './measure';
import { served } from './served';
import { ours } from './sites';
import { tool } from './tools';

const categories = ['performance', 'accessibility', 'best-practices', 'seo'];

/** The home page, a country and a post, and one page of each other template that search engines may list. */
function samplePaths() {
  const content = contentOf(process.cwd());
  const others = content.routes.filter(
    ({ indexable, template }) => indexable && !['landing', 'article'].includes(template),
  );
  const oneEach = new Map(others.reverse().map(({ template, path }) => [template, path]));
  return ['/', content.records.country[0].path, content.records.post[0].path, ...oneEach.values()];
}

/** A copy of the built site whose pages have no scripts, and still look the same. */
function withoutScripts(folder, paths) {
  const copy = join(workspace, 'no-scripts');
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(folder, 'public'), join(copy, 'public'), { recursive: true });
  for (const file of paths.map((path) => join(copy, 'public', path, 'index.html'))) {
    writeFileSync(
      file,
      readFileSync(file, 'utf8')
        .replace(/<script\b.*?<\/script>/gs, '')
        .replace('<html', '<html data-js'),
    );
  }
  return copy;
}

async function audit(url, flags) {
  const { default: lighthouse } = await import(
    pathToFileURL(join(tool('lighthouse'), 'node_modules/lighthouse/core/index.js')).href
  );
  const port = await freePort(0);
  const options = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, `--remote-debugging-port=${port}`],
  });
  const { lhr } = await lighthouse(url, {
    port,
    disableFullPageScreenshot: true,
    ...flags,
  }).finally(() => browser.close());
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  const value = (id) => lhr.audits[id]?.numericValue;
  return {
    ...Object.fromEntries(
      Object.values(lhr.categories).map(({ id, score }) => [id, Math.round(score * 100)]),
    ),
    lcp: value('largest-contentful-paint'),
    cls: value('cumulative-layout-shift'),
    tbt: value('total-blocking-time'),
    speed: lhr.environment.benchmarkIndex,
  };
}

export async function benchLighthouse(runs) {
  const site = ours();
  await site.build();
  const paths = samplePaths();
  const rows = [];
  const scores = [];

  await served(site.folder, (url) =>
    served(withoutScripts(site.folder, paths), async (plainUrl) => {
      for (const path of paths) {
        const { page } = await sideBySide(runs, {
          page: () => audit(url + path, { onlyCategories: categories }),
        });
        const score = medians(page);
        scores.push(score);
        const result = categories.map((id) => score[id]).join(' / ');
        rows.push({
          measure: `Lighthouse mobile, ${path}`,
          result,
          target: '100 in all four',
          met: categories.every((id) => score[id] === 100),
        });
      }

      for (const [name, throttlingMethod] of [
        ['simulated', 'simulate'],
        ['applied', 'devtools'],
      ]) {
        const lcpAt = (origin) => () =>
          audit(`${origin}/`, { throttlingMethod, onlyCategories: ['performance'] });
        const samples = await sideBySide(runs, { page: lcpAt(url), plain: lcpAt(plainUrl) });
        const [page, plain] = [medians(samples.page).lcp, medians(samples.plain).lcp];
        const result = `${Math.round(page)} ms against ${Math.round(plain)} ms without scripts: ${times(page / plain)}`;
        rows.push({
          measure: `LCP of /, ${name} throttling`,
          result,
          target: 'at most 1.1×',
          met: page / plain <= 1.1,
        });
      }
    }),
  );

  const [cls, tbt] = ['cls', 'tbt'].map((metric) =>
    Math.max(...scores.map((score) => score[metric])),
  );
  return [
    ...rows,
    {
      measure: 'CLS, worst of those pages',
      result: cls.toFixed(3),
      target: 'under 0.01',
      met: cls < 0.01,
    },
    {
      measure: 'Total blocking time, worst of those pages',
      result: `${Math.round(tbt)} ms, at a Lighthouse CPU index of ${Math.round(median(scores.map(({ speed }) => speed)))}`,
      target: 'under 100 ms',
      met: tbt < 100,
    },
  ];
}
