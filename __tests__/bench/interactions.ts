import { hydrated } from '../support/hydrated';
import { median, sideBySide, times } from './measure';

/** It is a `<details>`, so no script of ours opens it. */
const MENU = 'header details:not([name]) > summary:visible';

/** A page, the control to tap there, and anything to type next. */
const interactions = {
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
  await page.waitForTimeout(800);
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

/** Each interaction against opening the menu on its own page. */
export async function benchInteractions(runs, url, newPage) {
  const menus = Object.values(interactions).map(([path]) => [path, [path, MENU]]);
  const subjects = Object.entries({ ...Object.fromEntries(menus), ...interactions }).map(
    ([name, [path, ...action]]) => [
      name,
      async () => latency(await newPage(), url + path, ...action),
    ],
  );
  const samples = await sideBySide(runs, Object.fromEntries(subjects));
  const slowestFirst = Object.entries(interactions)
    .map(([name, [path]]) => ({ name, ms: median(samples[name]), menu: median(samples[path]) }))
    .sort((a, b) => b.ms / b.menu - a.ms / a.menu);
  const [{ ms, menu }] = slowestFirst;

  return {
    measure: 'Slowest interaction against the menu on its page, at 4× CPU slowdown',
    result: `${times(ms / menu)}: ${slowestFirst.map((each) => `${each.name} ${each.ms} to ${each.menu} ms`).join(', ')}`,
    target: 'at most 1.1×',
    met: ms / menu <= 1.1,
  };
}
