/** @jest-environment jsdom */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { anySite } from '../../support/any-site';
import { localLinks } from '../../support/links';

const { publicFolder, content } = anySite;
const parse = (path) =>
  new DOMParser().parseFromString(
    readFileSync(join(publicFolder, path, 'index.html'), 'utf8'),
    'text/html',
  );
const pages = new Map(content.routes.map(({ path }) => [path, parse(path)]));

const works = ({ path, id }) =>
  pages.has(path)
    ? !id || pages.get(path).getElementById(id)
    : existsSync(join(publicFolder, path.replace(/\/$/, '/index.html')));

test.each([...pages])('%s has no broken link, anchor, picture or icon', (path, page) => {
  const links = localLinks(page, content.site, path, 'a[href], img[src], use[href], link[href]');
  expect(links.filter((link) => !works(link))).toEqual([]);
});
