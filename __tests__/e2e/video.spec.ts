import { expect, test } from './fixtures';

const PLAYER = 'https://www.youtube-nocookie.com/embed/aaaaaaaaaaa?autoplay=1&rel=0&start=65';

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
    test.use({ javaScriptEnabled });

    test('YouTube is asked for nothing until a click, which plays in place', async ({
      page,
      site,
      outside,
    }) => {
      await page.goto(`${site.url}/pictures/#hosted`);
      const play = page
        .frameLocator('#hosted iframe')
        .getByRole('link', { name: 'Play on YouTube: A tour' });
      await play.hover();
      await page.waitForLoadState('networkidle');
      expect(outside).toEqual([]);

      const asked = page.waitForRequest(PLAYER);
      await play.click();
      // YouTube refuses a player that does not say which site it is on.
      expect((await asked).headers().referer).toBe(`${site.url}/`);
      await expect
        .poll(() => page.frames().map((frame) => frame.url()))
        .toEqual([page.url(), PLAYER]);
      expect(outside).toEqual([PLAYER]);
    });
  });
}

test('a video file is fetched only when it is played', async ({ page, open }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.webm') && fetched.push(request.url()));
  await open('/pictures/#local');
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual([]);
  const video = page.getByLabel('A clip');
  await video.press('Space');
  await expect.poll(() => video.evaluate((element) => element.currentTime)).toBeGreaterThan(0);
});

test("a video shows the captions of the page's language, and offers the others", async ({
  page,
  open,
}) => {
  const served = page.waitForResponse('**/clip.vtt');
  await open('/pictures/#local');
  const video = page.getByLabel('A clip');
  await video.press('Space');
  expect((await served).headers()['content-type']).toBe('text/vtt; charset=utf-8');
  const tracks = () =>
    video.evaluate(({ textTracks }) =>
      [...textTracks].map(({ label, mode, cues }) => [label, mode, cues?.[0]?.text ?? '']).sort(),
    );
  await expect.poll(tracks).toEqual([
    ['Deutsch', 'disabled', ''],
    ['English', 'showing', 'A test pattern.'],
  ]);
});

test('nothing moves when pictures arrive', async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/media/**', (route) => held.then(() => route.continue()));
  await page.goto(`${site.url}/pictures/`, { waitUntil: 'domcontentloaded' });
  const boxes = () =>
    page
      .locator('main img')
      .evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
  const before = await boxes();
  release();
  await page
    .locator('main img')
    .evaluateAll((all) =>
      Promise.all(all.map((one) => Object.assign(one, { loading: 'eager' }).decode())),
    );
  expect(await boxes()).toEqual(before);
  expect(await page.getByAltText('A teal field').evaluate((one) => one.currentSrc)).toMatch(
    /\.avif$/,
  );
});

test('dark lines on a transparent ground are put on white, and are not cropped', async ({
  page,
  open,
}) => {
  const boxes = (where) => page.getByAltText(`Two boxes ${where}`);
  await open('/pictures/');
  for (const where of ['in a text', 'in a section', 'on a card'])
    await expect(boxes(where)).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByAltText('A teal field')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await open('/blog/note-2/');
  await expect(boxes('on a cover')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(boxes('on a cover')).toHaveCSS('object-fit', 'contain');
});
