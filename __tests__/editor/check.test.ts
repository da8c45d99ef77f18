import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { isError } from '../../src/content/diagnostics';
import { loadFile } from '../../src/content/load-file';
import { filesUnder } from '../../src/lib/files-under';
import { withoutNode } from '../../src/publish/editor/bundle';
import { fixtureSite, pageFile, postFile, shippedWith, siteFile } from '../support/fixture-site';

let errorsIn;

// The bundle runs with a browser's globals and none of Node's.
beforeAll(async () => {
  const entry = { entryPoints: ['src/editor/check.ts'], globalName: 'check', write: false };
  const { outputFiles } = await build({ ...withoutNode, ...entry });
  const browser = { Blob, TextDecoder, TextEncoder, URL, document: { createElement: () => ({}) } };
  ({ errorsIn } = runInNewContext(`${outputFiles[0].text}; check`, browser));
});

const site = ['content/site.yaml', siteFile({ languages: ['en', 'de'] })];
const section = (fields) => pageFile('Page', `sections:\n  - { heading: Hi, ${fields} }`);

test.each([
  ['post', 'blog/a.md', postFile('category: Red Teem\nslug: a/b'), 2],
  ['post', 'blog/a/index.md', postFile('', '![](a.png) and {{site.nam}}\n\n`![](code.png)`'), 2],
  ['post', 'blog/a.md', postFile('', '| a |\n| - |\n| ![x][p] |\n\n[p]: a.txt'), 1],
  ['page', 'pages/a.yaml', section('type: form, form: nope, plan: gold'), 2],
  ['page', 'pages/a.yaml', section('type: prose, body: "![](a.png)"'), 1],
  ['plans', 'plans.yaml', shippedWith('plans.yaml', { 'light.price': '5 dollars' }), 1],
  ['wording/shell', 'wording/shell.yaml', 'skip: "{{plans.gold.name}}"', 1],
  ['page', 'pages/home.de.yaml', 'titel: Start', 1],
  ['page', 'pages/home.de.yaml', 'title: Start', 0],
  ['plans', 'plans.de.yaml', 'light: { name: "{{site.x}}" }', 1],
  ['guide', 'guides/a.md', '---\ntitle: Fine\ngroup: basics\nlevel: beginner\n---\nText.', 0],
])('the editor says of %s %s what the check says', (kind, name, text, count) => {
  const file = `content/${name}`;
  const beside = (other) => [file.replace(/[^/]*$/, other), 'bytes'];
  const root = fixtureSite(
    Object.fromEntries([site, [file, text], beside('a.png'), beside('a.txt')]),
  );
  const paths = filesUnder(root).filter((path) => /\.(md|yaml)$/.test(path));
  const texts = paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]);

  const { diagnostics } = loadFile(kind, file, { root, settings: { PREVIEW: true } });
  expect(errorsIn(kind, file, Object.fromEntries(texts))).toEqual(diagnostics.filter(isError));
  expect(diagnostics.filter(isError)).toHaveLength(count);
});
