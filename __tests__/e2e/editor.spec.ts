import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { loadFile } from '../../src/content/load-file';
import { serveEditor } from '../../src/server/editor';
import { startServer } from '../../src/server/server';
import { serveSite } from '../../src/server/static';
import { builds, EDITOR_HOME, workshop, writeHostedSite } from '../support/builds';
import { changedFiles, contentFiles, editorOn, standInForPicker } from '../support/editor';
import { runCommand } from '../support/project';
import { standInForGitHub, TOKEN } from '../support/stand-in-github';
import { expect, test } from './fixtures';

test.use({ build: 'hosted', actionTimeout: 45_000, timezoneId: 'Asia/Tokyo' });
test.describe.configure({ timeout: 600_000 });

test.beforeEach(({ expectedErrors }) => {
  // The policy stops Sveltia from asking other sites for news, and for fonts that it also ships.
  expectedErrors.push(/(githubstatus\.com|unpkg\.com|jsdelivr\.net).*Content Security Policy/s);
  // Two of its stores that are first used at once can miss each other.
  expectedErrors.push(/object stores was not found/);
});

/** As a form closes on a save, Sveltia's language switch trips over a language that the page lacks. */
const CLOSING = /^TypeError: Cannot convert undefined or null to object$/;

const PICTURE = join(__dirname, '../fixtures/released/content/blog/diagram/flow.png');
const asText = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, String(bytes)]));

function writeTo(root, files) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
}

test('changes to the checkout are small, checked and built', async ({
  page,
  outside,
  expectedErrors,
}) => {
  expectedErrors.push(CLOSING);
  writeHostedSite(workshop);
  const plans = readFileSync(join(workshop, 'content/plans.yaml'), 'utf8');
  writeTo(workshop, { 'content/plans.yaml': plans.replace('29.99', '29.90 # Ask finance first.') });
  const before = contentFiles(workshop);
  const was = asText(before);

  const bundle = mkdtempSync(join(tmpdir(), 'site-editor-'));
  const options = { root: workshop, settings: { PREVIEW: true } };
  const { prefix, settings } = builds.hosted;
  const [own, site] = [
    serveEditor(options, bundle),
    serveSite({ root: join(workshop, 'public'), prefix }),
  ];
  const pages = (request, response) =>
    (request.url.startsWith('/admin/') ? own : site)(request, response);
  const server = await startServer({ port: 0, prefix, pages });
  const editor = editorOn(page);

  await test.step('add a section to the page that "Edit this page" leads to', async () => {
    await standInForPicker(page, before);
    await page.goto(new URL('/admin/edit/?page=/about/', server.url).href);
    await editor.button('Work with Local Repository').click();
    await editor.press('sections', /Add.*Section/);
    await page.getByRole('menuitem', { name: 'Call to action' }).click();
    await editor.fill('sections.1.text', 'Call us: now.');
    expect(await editor.refusal()).toBe('Sections › 2 › Heading: “Heading” is empty. Fill it in.');
    expect(await editor.mark('sections.1.heading')).toContain('is empty');
    expect(await page.pageErrors()).not.toContainEqual(
      expect.objectContaining({ name: 'TypeError' }),
    );

    page.once('dialog', (question) => question.dismiss());
    await Promise.all([page.waitForEvent('dialog'), editor.open('post')]);
    page.once('dialog', (question) => question.dismiss());
    await Promise.all([page.waitForEvent('dialog'), page.evaluate(() => history.back())]);

    await editor.fill('sections.1.heading', 'Talk to {{site.name}}');
    await expect.poll(() => editor.mark('sections.1.heading')).toBe('none');
    await editor.save();
  });

  await test.step('change a price, while a text editor changes another', async () => {
    await editor.open('settings/entries/plans');
    await editor.press('_named', /^Expand$/);
    await editor.fill('_named.0.price', '$34');
    writeTo(workshop, { 'content/plans.yaml': plans.replace('29.99', '$34') });
    const [{ message }] = loadFile('plans', 'content/plans.yaml', options).diagnostics;
    writeTo(workshop, { 'content/plans.yaml': was['content/plans.yaml'].replace('149.99', '150') });
    expect(await editor.refusal()).toBe(`Light › Price: ${message.replace('"price"', '“Price”')}`);
    await editor.fill('_named.0.price', '34.50');
    await editor.save();
  });

  await test.step('write a post with a picture', async () => {
    // It is still 1 March where the site is.
    await page.clock.setSystemTime(new Date('2026-03-02T03:00:00Z'));
    await editor.open('post/new');
    await editor.fill('title', 'Our network');
    await editor.fill('body', 'It is *small*.[^1] C:\\_x <kbd>A</kbd> See our ');
    await editor.press('body', 'Link');
    await page.keyboard.type('prices');
    const markdown = (await editor.field('body')).getByRole('textbox');
    const typed = (await markdown.inputValue()).replace('/address/', '/#pricing');
    await markdown.fill(`${typed}\n\n[^1]: Very.\n\n`);
    await editor.press('body', 'Picture');
    await page.getByRole('dialog').locator('input[type=file]').first().setInputFiles(PICTURE);
    await editor.button('Insert').click();
    await expect(markdown).toHaveValue(/!\[\]\(blob:/, { timeout: 45_000 });
    expect(await editor.refusal()).toMatch(/^Text: This picture has no alt text/);
    await markdown.fill((await markdown.inputValue()).replace('![]', '![Two boxes]'));
    await editor.press('body', 'Preview');
    await expect(page.getByAltText('Two boxes')).not.toHaveJSProperty('naturalWidth', 0);
    await editor.save();
  });

  await test.step('translate a page', async () => {
    // A real browser would have written the earlier saves to the checkout.
    writeTo(workshop, await changedFiles(page, before));
    await editor.open('page/entries/about');
    const german = await editor.translateInto('German');
    await german.fill('title', 'Über uns');
    await german.press('sections', 'Expand All');
    await german.fill('sections.1.heading', 'Sprechen Sie mit {{site.nme}}');
    expect(await editor.refusal()).toMatch(/^German › Sections › 2 › Heading: There is no placeh/);
    await german.fill('sections.1.heading', 'Sprechen Sie mit {{site.name}}');
    await editor.save();
  });

  const changed = await changedFiles(page, before);
  expect(asText(changed)).toEqual({
    'content/pages/about.de.yaml': expect.stringMatching(
      /^translatedFrom: \w+\ntitle: Über uns\nsections:\n {2}- type: hero\n {4}translates: About us\n {2}- type: cta\n {4}translates: Talk to {{site.name}}\n {4}heading: Sprechen Sie mit {{site.name}}\n$/,
    ),
    'content/pages/about.yaml': `${was['content/pages/about.yaml']}  - { type: cta, heading: "Talk to {{site.name}}", text: "Call us: now." }\n`,
    'content/plans.yaml': was['content/plans.yaml']
      .replace('29.90', '34.50')
      .replace('149.99', '150'),
    'content/blog/our-network/index.md':
      '---\ntitle: Our network\ndate: 2026-03-01\n---\n\nIt is *small*.[^1] C:\\_x <kbd>A</kbd> See our [prices](/#pricing)\n\n[^1]: Very.\n\n![Two boxes](flow.png)\n',
    'content/blog/our-network/flow.png': String(readFileSync(PICTURE)),
  });

  await test.step('delete a page, and nothing of any other', async () => {
    writeTo(workshop, changed);
    const files = Object.keys(contentFiles(workshop));
    await editor.open('page/entries/contact');
    const { dialog, listed, confirm } = await editor.deletion();
    await expect(listed('link here')).toContainText(['Site › Navigation']);
    await dialog.getByRole('combobox').selectOption('/about/');
    const named = await listed('are deleted').allTextContents();
    await confirm();
    const left = contentFiles(workshop);
    expect(files.filter((path) => !left[path]).sort()).toEqual(named.sort());
    expect(named.filter((path) => !/\/contact\.(\w+\.)?yaml$/.test(path))).toEqual([]);
  });

  await test.step('give a page of a taken name its own address, on a slow network', async () => {
    await editor.open('page/new');
    await editor.fill('title', 'About');
    await editor.fill('description', 'A second one.');
    expect(await editor.refusal()).toMatch(/The address \/about\/ is taken/);
    await editor.press('_more', /^Expand$/);
    await editor.fill('_more.slug', 'about-again');

    const description = (await editor.field('description')).getByRole('textbox');
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/admin/edit/**', async (route) => {
      if (await editor.button(/^Saving/).isVisible()) await released;
      await route.continue();
    });
    await editor.button('Save').click();
    await expect(editor.button(/^Saving/)).toBeVisible({ timeout: 45_000 });
    await description.pressSequentially('late');
    await expect(description).toHaveValue('A second one.');
    release();
    await editor.closed();
    await page.unrouteAll({ behavior: 'wait' });
    expect(Object.values(asText(await changedFiles(page, before))).join()).toContain(
      'slug: about-again',
    );
  });

  await test.step('see them on the built pages', async () => {
    await runCommand(workshop, ['build'], settings);
    await page.goto(`${server.url}/contact/`);
    await expect(page.getByRole('heading', { name: 'Talk to Plover' })).toBeVisible();
    await page.goto(`${server.url}/de/about/`);
    await expect(page.getByRole('heading', { name: 'Sprechen Sie mit' })).toBeVisible();
    await page.goto(`${server.url}/product/`);
    await expect(page.getByText('$34.50').first()).toBeVisible();
    await page.goto(`${server.url}/blog/our-network/`);
    await expect(page.getByAltText('Two boxes')).not.toHaveJSProperty('naturalWidth', 0);
  });

  expect(outside).toEqual([]);
  await server.close();
  rmSync(bundle, { recursive: true });
});

test("a team's change becomes a pull request", async ({
  page,
  context,
  site,
  outside,
  expectedErrors,
}) => {
  expectedErrors.push(CLOSING);
  const files = contentFiles(site.folder);
  const path = 'content/blog/diagram/index.md';
  const github = await standInForGitHub(context, files);
  const editor = editorOn(page);

  const response = await page.goto(`${site.url}/admin/edit/?page=/blog/where-scan-data-goes/`);
  const policy = response.headers()['content-security-policy'];
  expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval'; ");
  expect(policy).not.toContain('stripe');
  await editor.button('Sign In Using Access Token').click();
  expect(page.url()).toContain(EDITOR_HOME);
  await page.getByRole('textbox', { name: 'Personal Access Token' }).fill(TOKEN);
  await page.keyboard.press('Enter');

  await editor.fill('title', '{{site.nome}}');
  expect(await editor.refusal()).toContain('Did you mean "{{site.name}}"?');
  expect(github.pulls).toEqual([]);

  const titled = (title) => ({
    [path]: String(files[path]).replace(/^title: .*/m, `title: ${title}`),
  });
  await editor.fill('title', 'First try');
  await editor.button('Save').click();
  await editor.button('Send for Review').click();
  await expect.poll(() => github.pulls).toMatchObject([{ base: 'main', draft: false }]);
  const [{ head }] = github.pulls;
  expect(asText(github.changesOn(head))).toEqual(titled('First try'));

  // On another day, the same pull request goes on.
  await page.goto(`${site.url}/admin/edit/?page=/blog/where-scan-data-goes/`);
  await expect((await editor.field('title')).getByRole('textbox')).toHaveValue('First try');
  await editor.fill('title', 'Second try');
  await editor.save();
  expect(asText(github.changesOn(head))).toEqual(titled('Second try'));
  expect([github.pulls.length, github.changesOn('main'), outside]).toEqual([1, {}, []]);

  await test.step('choose a category that was just saved, and publish in order', async () => {
    await editor.open('settings/entries/blog');
    await editor.press('categories', /Add.*Category/);
    const last = parse(String(files['content/blog.yaml'])).categories.length;
    await editor.fill(`categories.${last}.slug`, 'fresh');
    await editor.fill(`categories.${last}.name`, 'Fresh');
    await editor.button('Save').click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Later' }).click();
    await editor.closed();

    await editor.open('post/entries/diagram/index');
    await (await editor.field('category')).getByRole('combobox').click();
    await page.getByRole('option', { name: 'Fresh' }).click();
    await editor.save();
    expect(String(github.changesOn(head)[path])).toBe(
      titled('Second try')[path].replace(/^category: .*/m, 'category: fresh'),
    );

    github.pulls[0].labels = ['sveltia-cms/pending_publish'];
    await page.evaluate(() => (location.hash = '/workflow'));
    await page.reload();
    expectedErrors.push(/"fresh" is not/);
    await editor.button('Publish Entry').click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Publish' }).click();
    await expect(page.getByRole('alertdialog', { name: 'not published' })).toContainText(
      'Category',
    );
    await editor.button('OK').click();
    expect(github.pulls[0].state).toBeUndefined();
  });

  await test.step('find no way to upload past a review', async () => {
    await expect(page.getByRole('radio', { name: 'Contents' })).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Assets' })).toBeHidden();
    await expect(page.getByRole('button', { name: /Assets/ })).toBeHidden();
    await page.evaluate(() => (location.hash = '/assets'));
    await editor.button('OK').click();
    await expect(page).toHaveURL(/#\/workflow$/);
  });

  await test.step('delete a resource with its download, by a pull request', async () => {
    await editor.open('resource/entries/handbook');
    const { confirm } = await editor.deletion();
    await confirm();
    expect(github.changesOn(github.pulls[2].head)).toEqual({
      'content/resources/handbook.md': null,
      'content/resources/stages.csv': null,
      'content/redirects.yaml': expect.any(Buffer),
    });
    await expect(page.getByText('The testing handbook')).toBeVisible();
    expect(github.changesOn('main')).toEqual({});
  });

  await editor.open('page/entries/why');
  const opening = page.evaluate(() => new Promise((done) => (window.open = done)));
  await page.getByRole('button', { name: /^View/ }).click();
  const { pathname, search } = new URL(await opening);
  await page.goto(new URL(pathname + search, site.url).href);
  await expect(page).toHaveURL(`${site.url}/why-plover/`);
});
