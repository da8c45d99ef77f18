import { content } from '../support/content';
import { expect, hydrated, test } from './fixtures';

// Under a path prefix, and in a window so small that every page scrolls.
test.use({ build: 'hosted', viewport: { width: 390, height: 500 } });

const { post: posts, doc: docs, guide: guides, 'case-study': stories } = content.records;
const article = posts.toSorted((a, b) => b.headings.length - a.headings.length)[0];

const place = (page) => page.evaluate(() => Math.round(scrollY));

/** Scrolls to a share of the page's height, and gives the place once it has stopped moving. */
async function readOn(page, share = 0.6) {
  await page.evaluate(
    (share) => scrollTo(0, share * (document.body.offsetHeight - innerHeight)),
    share,
  );
  const shape = () => page.evaluate(() => [scrollY, document.body.offsetHeight].join());
  await expect
    .poll(async () => (await shape()) === (await page.waitForTimeout(300).then(shape)))
    .toBe(true);
  return place(page);
}

/** A real click would first scroll the link into view. */
async function leave(page) {
  await page.locator('footer a[href*="/eula"]').dispatchEvent('click');
  await expect(page).toHaveTitle(
    new RegExp(content.routes.find(({ path }) => path === '/eula/').title),
  );
}

const ways = {
  'a hash': { at: '/#pricing' },
  'a hash that names nothing': { at: '/#gone' },
  'a heading in a documentation tab': { at: `/documentation/#${docs[2].headings[0].id}` },
  'a documentation tab': {
    at: '/documentation/',
    choose: (page) => page.getByRole('tab', { name: docs[2].title }).click(),
    chosen: (page) => expect(page.getByRole('tabpanel')).toHaveId(docs[2].slug),
  },
  'a typed blog search': {
    at: '/blog/',
    async choose(page) {
      await page.getByRole('searchbox').fill(article.title);
      await expect(page).toHaveURL(/\?q=/);
    },
    chosen: (page) => expect(page.locator('main article h3')).toHaveText([article.title]),
  },
  ...Object.fromEntries(
    [
      ['guides', 'level', guides[0].level],
      ['case-studies', 'industry', stories[0].industry],
    ].map(([library, parameter, name]) => [
      `a filter of ${library}`,
      {
        at: `/resources/${library}/`,
        choose: (page) => page.getByRole('button', { name }).click(),
        async chosen(page) {
          await expect(page.getByRole('button', { pressed: true })).toHaveText(name);
          expect(new URL(page.url()).searchParams.get(parameter)).toBe(name);
        },
      },
    ]),
  ),
};

for (const [name, { at, choose, chosen }] of Object.entries(ways)) {
  test(`Back returns to the same place after ${name}`, async ({ page, open }) => {
    await open(at);
    await choose?.(page);
    await chosen?.(page);
    const before = await readOn(page);

    // Through the router, and then with a new load of the page.
    for (const goAway of [leave, () => page.goto('about:blank')]) {
      await goAway(page);
      await page.goBack();
      await hydrated(page);
      await chosen?.(page);
      await page.waitForTimeout(300);
      await expect.poll(() => place(page)).toBeCloseTo(before, -1);
    }
  });
}

test('Back and Forward retrace the links of a contents list', async ({ page, open }) => {
  await open(article.path);
  const contents = page.getByRole('navigation', {
    name: content.wording.reading.contents,
    includeHidden: true,
  });
  const places = [await readOn(page, 0.1)];
  for (const [index, share] of [
    [1, 0.7],
    [0, 0.4],
  ]) {
    const link = contents.locator('a').nth(index);
    await link.dispatchEvent('click');
    await expect(page.locator(await link.getAttribute('href'))).toBeInViewport();
    places.push(await readOn(page, share));
  }
  await leave(page);

  for (const before of places.toReversed()) {
    await page.goBack();
    await expect.poll(() => place(page)).toBeCloseTo(before, -1);
  }
  await page.goForward();
  await expect.poll(() => place(page)).toBeCloseTo(places[1], -1);
});

test('a link that is followed while the page still scrolls opens at the top', async ({
  page,
  open,
}) => {
  await open('/');
  await readOn(page);
  await page.evaluate(() =>
    navigation.addEventListener('currententrychange', () => scrollBy(0, 10), { once: true }),
  );
  await leave(page);
  await expect.poll(() => place(page)).toBe(0);
});

test('an address that cannot be decoded is a 404, or its page if only the end is bad', async ({
  page,
  site,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  for (const path of ['/%E0%A4%A', '/100%25/', '/about/%']) {
    expect((await page.goto(site.url + path)).status()).toBe(404);
    await expect(page).toHaveURL(`${site.url}/`);
    await expect(page.getByText(content.wording.shell.notFound)).toBeVisible();
  }
  await open('/blog/?q=%E0%A4%A#%E0%A4%A');
  await expect(page.getByText(content.wording.reading.empty)).toBeVisible();
  await page.evaluate(() => (location.hash = '100%'));
  await leave(page);
});
