import { serveEditor } from '../../src/server/editor';
import { startServer } from '../../src/server/server';
import { fixtureSite } from '../support/fixture-site';

test('the preview tells its own editor what is in content/, and nothing else', async () => {
  const root = fixtureSite({ 'content/a.md': '\ufeffOne\r\ntwo', 'secret.yaml': 'key: 1' });
  const pages = serveEditor({ root, settings: { PREVIEW: true } }, root);
  const server = await startServer({ port: 0, prefix: '', pages });
  const paths = [
    'content/a.md',
    'content/none.md',
    'content/../secret.yaml',
    `${root}/secret.yaml`,
  ];
  const address = `${server.url}/admin/edit/?${new URLSearchParams(paths.map((path) => ['read', path]))}`;

  expect(await (await fetch(address)).json()).toEqual({ 'content/a.md': 'One\ntwo' });
  const foreign = await fetch(address, { headers: { origin: 'https://other.example' } });
  expect(foreign.status).toBe(403);
  await server.close();
});
