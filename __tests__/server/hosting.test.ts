import { rmSync } from 'node:fs';
import { startServer } from '../../src/server/server';
import { serveSite } from '../../src/server/static';
import { checkHost, smallSite } from '../support/hosts';

describe.each(['', '/site'])('the local server at "%s/"', (prefix) => {
  let site, server;
  const get = (path) => fetch(server.url + path, { redirect: 'manual' });

  beforeAll(async () => {
    site = smallSite({ prefix, files: { 'private.txt': 'outside public' } });
    server = await startServer({ port: 0, prefix, pages: serveSite({ root: site.root, prefix }) });
  });
  afterAll(async () => {
    await server.close();
    rmSync(site.project, { recursive: true });
  });

  test('does what any host must', () => checkHost(new URL(server.url).origin, site.root));

  test('redirects an old address that lacks its slash in one step', async () => {
    expect((await get('/old?a=1')).headers.get('location')).toBe(`${prefix}/about/?a=1`);
  });

  test.each(['/..%2fprivate.txt', '/%00', '/%', '/about/..%2f_rules.json', '/sw.js/'])(
    'has nothing at %s',
    async (path) => expect((await get(path)).status).toBe(404),
  );

  test('follows a rebuild without a restart', async () => {
    expect((await get('/')).headers.get('x-robots-tag')).toBeNull();
    site.write({ PREVIEW: '1' });
    expect((await get('/')).headers.get('x-robots-tag')).toBe('noindex');
  });
});
