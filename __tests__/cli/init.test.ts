import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json';

const empty = mkdtempSync(join(tmpdir(), 'site-init-'));
const installed = join(empty, 'node_modules', manifest.name);
const run = (...args) =>
  spawnSync(process.execPath, [join(installed, manifest.bin[manifest.name]), ...args], {
    cwd: empty,
    encoding: 'utf8',
  });

beforeAll(() => {
  const tarball = execSync(`npm pack --silent --pack-destination "${empty}"`).toString().trim();
  writeFileSync(join(empty, 'package.json'), '{}');
  execSync(`npm install --offline --no-audit --silent ./${tarball}`, { cwd: empty });
});
afterAll(() => rmSync(empty, { recursive: true }));

test('installing the package installs nothing else, and holds nothing private or built', () => {
  const packages = readdirSync(join(empty, 'node_modules')).filter((name) => name[0] !== '.');
  expect(packages).toEqual([manifest.name]);
  expect(
    readdirSync(installed).filter((name) => /^(\.env|\.data|\.cache|public)$/.test(name)),
  ).toEqual([]);
});

test('the new site has the files that npm leaves out of a package', () => {
  expect(run('init', 'my site').status).toBe(0);
  const names = ['package-lock.json', '.gitignore', '.npmrc', 'package.json', 'gatsby-node.ts'];
  for (const name of names)
    expect(readFileSync(join(empty, 'my site', name), 'utf8')).toBe(readFileSync(name, 'utf8'));
});

test('a folder in use is left as it is', () => {
  mkdirSync(join(empty, 'taken'));
  writeFileSync(join(empty, 'taken', 'notes.txt'), 'mine');
  for (const folder of ['taken', 'taken/notes.txt']) {
    expect(run('init', folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: .* is not an empty folder.*\n$/),
    });
  }
  expect(readdirSync(join(empty, 'taken'))).toEqual(['notes.txt']);
});

test.each([
  [0, '--help'],
  [1, 'init'],
  [1, 'init --force'],
  [1, 'create site'],
])('it ends with %d and its usage for "%s"', (status, args) => {
  const result = run(...args.split(' '));
  expect(result.status).toBe(status);
  expect(result.stdout + result.stderr).toContain(`Usage: npx ${manifest.name} init FOLDER`);
});
