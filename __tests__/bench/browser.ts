import { contentOf } from '../support/content';
import { hydrated } from '../support/hydrated';
import { BUDGET, firstLoad } from '../support/weight';
import { median, sideBySide } from './measure';
import { served, withPhone } from './served';
import { ours } from './sites';

/** A page, the control to tap there, and anything to type next. */
const interactions = {
  'opening the menu': ['/', 'header summary:visible'],
  'opening a question': ['/', '#faq summary'],
  'following a link': ['/', 'main a[href="/product/"]'],
  'opening search': ['/', 'header [aria-haspopup=dialog]'],
  'filtering the blog': ['/blog/', '[aria-pressed=false]'],
  'searching the blog': ['/blog/', '[type=search]', 'scan'],
  'changing tab': ['/documentation/', '[role=tab][aria-selected=false]'],
  'copying a command': ['/cli/', '.copy-button'],
  'typing in a form': ['/trial/', '[name=name]', 'Name'],
};

/** From input to the next paint, as INP counts it. The browser reports nothing under 16 ms. */
async function latency(page, url, selector, text = '') {
  await page.goto(url);
  await hydrated(page);
  const control = page.locator(selector).first();
  await control.scrollIntoViewIfNeeded();
  await page.waitForTimeout(1500);
  const { x, y, width, height } = await control.boundingBox();

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(`window.slowest = 16;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => {
      if (entry.interactionId) slowest = Math.max(slowest, entry.duration);
    })).observe({ type: 'event', durationThreshold: 16 })`);
  // A locator's own tap would run Playwright's checks in the page, and they would be timed too.
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.keyboard.type(text, { delay: 150 });
  await page.waitForTimeout(800);
  return page.evaluate('slowest').finally(() => page.close());
}

const largest = (entries) =>
  entries.reduce((worst, entry) => (entry[1] > worst[1] ? entry : worst));

export async function benchBrowser(runs) {
  const site = ours();
  await site.build();

  return served(site.folder, (url) =>
    withPhone(async (newPage) => {
      const weights = [];
      for (const { path } of contentOf(site.folder).routes.filter(({ indexable }) => indexable)) {
        const page = await newPage();
        weights.push([path, await firstLoad(page, url + path)]);
        await page.close();
      }
      const heaviest = (measure, part) => {
        const [path, bytes] = largest(weights.map(([path, weight]) => [path, weight[part]]));
        return {
          measure,
          result: `${(bytes / 1000).toFixed(1)} KB (${path})`,
          target: `at most ${BUDGET[part] / 1000} KB`,
          met: bytes <= BUDGET[part],
        };
      };

      const subjects = Object.entries(interactions).map(([name, [path, ...action]]) => [
        name,
        async () => latency(await newPage(), url + path, ...action),
      ]);
      const samples = await sideBySide(runs, Object.fromEntries(subjects));
      const slowestFirst = Object.entries(samples)
        .map(([name, each]) => ({ name, ms: median(each) }))
        .sort((a, b) => b.ms - a.ms);

      return [
        heaviest('First load, gzipped JS, heaviest page', 'script'),
        heaviest('First load, everything, heaviest page', 'total'),
        {
          measure: 'Interactions at 4× CPU slowdown',
          result: slowestFirst.map(({ name, ms }) => `${name} ${ms} ms`).join(', '),
          target: 'under 100 ms',
          met: slowestFirst[0].ms < 100,
        },
      ];
    }),
  );
}
