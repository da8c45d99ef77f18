import { rmSync } from 'node:fs';
import { startServer } from '../../src/server/server';
import { serveSite } from '../../src/server/static';
import { checkHost, smallSite } from '../support/hosts';

const files = {
  'private.txt': 'outside public',
  'public/.well-known/security.txt': 'Contact',
  'public/100% café.mp4': '0123456789',
};

describe.each(['', '/site'])('the local server at "%s/"', (prefix) => {
  let site, server;
  const get = (path) => fetch(server.url + path, { redirect: 'manual' });

  beforeAll(async () => {
    site = smallSite({ prefix, files });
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

  test('serves a folder whose name starts with a dot', async () => {
    expect(await (await get('/.well-known/security.txt')).text()).toBe('Contact');
  });

  test('serves part of a video, which Safari needs to play it', async () => {
    const part = (range) => fetch(`${server.url}/100%25%20café.mp4`, { headers: { range } });
    const reply = await part('bytes=2-4');
    expect(reply.headers.get('content-type')).toBe('video/mp4');
    expect([reply.status, await reply.text()]).toEqual([206, '234']);
    expect((await part('bytes=20-')).status).toBe(416);
  });

  test('follows a rebuild without a restart', async () => {
    expect((await get('/')).headers.get('x-robots-tag')).toBeNull();
    site.write({ PREVIEW: '1' });
    expect((await get('/')).headers.get('x-robots-tag')).toBe('noindex');
  });
});
