import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { startServer } from '../../src/server/server';
import { fixtureSite, pageFile, postFile, shippedWith } from '../support/fixture-site';
import { smallSite } from '../support/hosts';
import { runNode } from '../support/project';

const run = (file, args, env) =>
  new Promise((done) =>
    execFile(file, args, { env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

test('the pages that changed are found by what they show', async () => {
  const root = fixtureSite({
    'content/pages/plans.yaml': pageFile('Plans', 'sections: [{ type: pricing, heading: Pay }]'),
    'content/pages/same.yaml': pageFile('Same'),
    'content/blog/price.md': postFile('', 'Only {{plans.light.price}}.'),
    'content/blog/gone.md': postFile(),
    'content/blog/file/index.md': postFile('', '[The list](list.csv)'),
    'content/blog/file/list.csv': 'a',
  });
  const git = (...args) => execFileSync('git', args, { cwd: root });
  git('init', '-q');
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Start');
  const write = (file, text) => writeFileSync(join(root, 'content', file), text);
  write('plans.yaml', shippedWith('plans.yaml', { 'light.price': 5 }));
  write('pages/same.yaml', `# A comment\n${pageFile('Same')}`);
  write('pages/added.yaml', pageFile('Added', 'draft: true'));
  write('blog/file/list.csv', 'b');
  rmSync(join(root, 'content/blog/gone.md'));
  git('add', '.');

  const { stdout } = await runNode(root, [resolve('src/cli/run.mjs'), 'changed-pages', 'HEAD']);
  const { pages, ...others } = JSON.parse(stdout);
  expect(pages[0]).toEqual({ path: '/added/', title: 'Added', isNew: true });
  expect(pages.map(({ path }) => path).sort()).toEqual([
    '/added/',
    '/blog/file/',
    '/blog/price/',
    '/plans/',
  ]);
  expect(others).toMatchObject({ removed: ['/blog/gone/'], shared: ['content/plans.yaml'] });
});

test.each([
  [
    'netlify',
    '{ "deploy_url": "https://pr-7--site.netlify.app" }',
    / deploy --alias pr-7 --json /,
    'https://pr-7--site.netlify.app',
  ],
  [
    'cloudflare',
    'Take a peek over at https://4f10cf4f.site.pages.dev\nAlias URL: https://pr-7.site.pages.dev',
    / pages deploy upload .* --branch pr-7\n/,
    'https://pr-7.site.pages.dev',
  ],
  ['vercel', 'https://site-1a.vercel.app', / --target=preview /, 'https://site-1a.vercel.app'],
])(
  'a preview on %s stays out of production, and gives its address',
  async (host, says, asked, url) => {
    const { project, root } = smallSite();
    mkdirSync(join(project, 'bin'));
    const tool = `#!/bin/sh\necho "$@" >&2\necho '${says}'\n`;
    writeFileSync(join(project, 'bin/npx'), tool, { mode: 0o755 });
    const pages = (_, response) => response.end('{ "result": { "production_branch": "main" } }');
    const api = await startServer({ port: 0, prefix: '', pages });
    const settings = `NETLIFY_SITE_ID NETLIFY_AUTH_TOKEN CLOUDFLARE_ACCOUNT_ID CLOUDFLARE_API_TOKEN
    CLOUDFLARE_PROJECT VERCEL_ORG_ID VERCEL_PROJECT_ID VERCEL_TOKEN`.split(/\s+/);
    const { status, stdout, stderr } = await run('.ci/publish', [host, root, 'pr-7'], {
      ...Object.fromEntries(settings.map((name) => [name, 'x'])),
      PATH: join(project, 'bin') + delimiter + process.env.PATH,
      CLOUDFLARE_API_BASE_URL: api.url,
    });
    await api.close();
    rmSync(project, { recursive: true });

    expect([status, stdout]).toEqual([0, `${url}\n`]);
    expect(stderr).toMatch(asked);
    expect(stderr).not.toContain('--prod');
  },
);

test('a pull request keeps one comment, in which a title stays text', async () => {
  const comments = [{ id: 1, body: '<!-- preview --> quoted', user: { type: 'User' } }];
  const api = await startServer({
    port: 0,
    prefix: '',
    async pages(request, response) {
      const asked = `${request.method} ${request.url.replace('/repos/acme/site/issues', '')}`;
      if (asked === 'POST /7/comments')
        comments.push({ id: 2, user: { type: 'Bot' }, ...(await json(request)) });
      if (asked === 'PATCH /comments/2') Object.assign(comments[1], await json(request));
      response.end(JSON.stringify(comments));
    },
  });
  const link = (pages) => {
    const changes = JSON.stringify({ prefix: '/site', pages, more: 0, removed: [], shared: [] });
    const args = ['.ci/link-preview.mjs', '7', 'https://pr-7.site.example', changes];
    return run(process.execPath, args, { GITHUB_API_URL: api.url, GITHUB_REPOSITORY: 'acme/site' });
  };
  await link([{ path: '/first/', title: 'First' }]);
  await link([{ path: '/über (1)/', title: '`@team\n[x](y)', isNew: true }]);
  await api.close();

  expect(comments).toHaveLength(2);
  expect(comments[1].body.split('\n').filter((line) => line.startsWith('- '))).toEqual([
    '- [`@team [x](y)`](https://pr-7.site.example/site/%C3%BCber%20%281%29/) (new)',
  ]);
});
