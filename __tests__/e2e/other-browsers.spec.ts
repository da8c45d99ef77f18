import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { listenOnPort, LOOPBACK, stopListening } from '../../src/server/listen';
import * as firefox from '../support/browsers/firefox';
import * as webkit from '../support/browsers/webkit';
import { content } from '../support/content';
import { formPages, forms } from '../support/forms';
import { runCommand } from '../support/project';
import { expect, withSite } from './fixtures';

const [post] = content.records.post;
const [menuLink] = content.navigation.header.flatMap(({ links }) => links);

const test = withSite.extend({
  engine: [undefined, { option: true }],

  /** A phone-sized window. Whatever it asks of another machine goes to a proxy that refuses it. */
  tab: async ({ engine }, provide, testInfo) => {
    const refuser = createServer((request, response) => response.writeHead(502).end());
    const proxy = new URL(`http://${LOOPBACK}:${await listenOnPort(refuser, 0)}`);
    const tab = await engine.launch({ proxy, viewport: { width: 390, height: 800 } });
    await provide(tab);
    try {
      if (testInfo.status !== 'passed')
        await writeFile(testInfo.outputPath('screen.png'), await tab.screenshot());
    } finally {
      await tab.close();
      await stopListening(refuser);
    }
  },
});

function visitor(tab, site) {
  const sees = (script, argument) => expect.poll(() => tab.evaluate(script, argument));
  return {
    sees,
    reads: (selector) => sees((css) => document.querySelector(css)?.innerText, selector),
    async open(path) {
      await tab.goto(site.url + path);
      await tab.evaluate(() => {
        window.faults = [];
        addEventListener('error', ({ message }) => faults.push(message));
        addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
        addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(blockedURI));
      });
      await sees(() => 'hydrated' in document.documentElement.dataset).toBe(true);
    },
  };
}

async function browses({ tab, site }) {
  const { open, sees, reads } = visitor(tab, site);
  const faqTop = () => document.getElementById('faq')?.getBoundingClientRect().top;

  await test.step('the home page loads and fits', async () => {
    await open('/');
    await sees(() => [...document.fonts].some(({ status }) => status === 'loaded')).toBe(true);
    await sees(() => innerWidth).toBeLessThan(600);
    await sees(() => document.documentElement.scrollWidth <= innerWidth).toBe(true);
  });

  await test.step('the menu leads to a page, and Back to the same place', async () => {
    await tab.evaluate(() => document.getElementById('faq').scrollIntoView());
    await tab.click('#faq summary');
    await tab.click('#faq summary');
    await tab.click('header details:not([name]) > summary');
    const before = await tab.evaluate(faqTop);
    await tab.click(`header [open] a[href="${menuLink.href}"]`);
    await sees(() => [location.pathname, scrollY]).toEqual([menuLink.href, 0]);
    await sees(() => document.querySelector('header [open]')).toBeNull();
    await tab.evaluate(() => history.back());
    await sees(faqTop).toBeCloseTo(before, -1);
  });

  await test.step('search finds a post', async () => {
    await tab.click('header [aria-haspopup=dialog]');
    await tab.type('dialog[open] input', post.title);
    await reads('[role=option]').toContain(post.title);
    await tab.click('[role=option]');
    await reads('h1').toBe(post.title);
    await sees(() => document.querySelector('dialog[open]')).toBeNull();
  });

  await sees(() => window.faults).toEqual([]);

  await test.step('a long German word is hyphenated', async () => {
    await open('/deutsch/');
    // With no other way to break a word, it fits only by a hyphen.
    await sees(() => {
      const heading = document.querySelector('[lang=de] h2');
      Object.assign(heading.style, { overflowWrap: 'normal', width: '8em' });
      return heading.scrollWidth - heading.clientWidth;
    }).toBe(0);
  });
}

async function writes({ tab, site }) {
  const { open, sees, reads } = visitor(tab, site);
  const form = '[data-form=subscribe]';
  const email = `${Date.now()}@other.example`;

  await open(formPages.subscribe);
  await tab.type(`${form} [name=email]`, email);
  await tab.click('header a[href="/"]');
  await sees(() => Boolean(document.getElementById('faq'))).toBe(true);
  await tab.evaluate(() => history.back());
  await sees((css) => document.querySelector(css)?.value, `${form} [name=email]`).toBe(email);

  await tab.click(`${form} [type=submit]`);
  await reads('main').toContain(forms.subscribe.success);
  const { stdout } = await runCommand(site.folder, ['leads', '--json'], { DATA_DIR: site.dataDir });
  expect(JSON.parse(stdout).filter(({ fields }) => fields.email === email)).toHaveLength(1);
  await sees(() => window.faults).toEqual([]);
}

// With the embedded back end, so that the form is really stored.
test.use({ build: 'local' });
// These browsers are slow to start, so they take turns.
test.describe.configure({ mode: 'default', timeout: 240_000 });

for (const [name, engine] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    test.skip(!engine.program && !process.env.CI, `Install ${name} as .ci/run does.`);
    test.use({ engine });

    test('loads, and its menu, Back, search and a form work', async ({ tab, site }) => {
      await browses({ tab, site });
      await test.step('a form keeps its text through Back, and is stored', () =>
        writes({ tab, site }));
    });
  });
}
