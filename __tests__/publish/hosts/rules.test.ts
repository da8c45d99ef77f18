import fc from 'fast-check';
import { headersFile, redirectsFile } from '../../../src/publish/hosts/netlify-cloudflare';
import { nginxInclude } from '../../../src/publish/hosts/nginx';
import { redirectRules } from '../../../src/publish/hosts/rules';
import { vercelConfig } from '../../../src/publish/hosts/vercel';
import { moved } from '../../support/hosts';

const rulesFor = (routes, prefix = '') => ({
  prefix,
  headers: { 'X-Frame-Options': 'DENY' },
  redirects: redirectRules(routes, prefix),
});
const linesOf = (text) => text.split('\n').filter((line) => line && !line.startsWith('#'));

describe('which redirects become rules', () => {
  test.each([
    ['/new/', '/site/new/'],
    ['/documentation/#ai', '/site/documentation/#ai'],
    ['/über uns/', '/site/%C3%BCber%20uns/'],
    ['https://other.example', 'https://other.example/'],
  ])('%s leads to %s', (to, location) => {
    expect(redirectRules([moved('/old/', to)], '/site')).toEqual([{ from: '/old/', to: location }]);
  });

  test.each([
    '/new/?plan=pro',
    'mailto:sales@example.com',
    '#top',
    '/$host/',
    '/:splat/',
    'https://user:word@other.example/',
    `/${'long'.repeat(300)}/`,
  ])('%.30s is left to its page', (to) => {
    expect(redirectRules([moved('/old/', to)], '')).toEqual([]);
  });

  test('pages, and redirects with a page of their own, have no rule', () => {
    const login = { path: '/login/', redirect: { to: 'https://app.example.com/', byHost: false } };
    expect(redirectRules([{ path: '/about/' }, login], '')).toEqual([]);
  });

  test("no target can break out of its rule in any host's file", () => {
    const piece = fc.oneof(fc.constantFrom(...'\n\r\t "\'\\;{}$#?:*!/.a'), fc.string());
    const target = fc
      .tuple(fc.constantFrom('/', 'https://', 'https://a.example/'), fc.array(piece))
      .map(([start, pieces]) => start + pieces.join(''));
    fc.assert(
      fc.property(target, (to) => {
        const rules = rulesFor([moved('/old/', to)]);
        for (const line of linesOf(redirectsFile(rules)))
          expect(line).toMatch(/^\/old\/ (https:\/\/|\/(?!\/))\S* 301!?$/);
        const nginx = linesOf(nginxInclude(rules)).filter((line) => line.includes('/old/'));
        expect(nginx).toHaveLength(rules.redirects.length);
        for (const line of nginx) expect(line).toMatch(/301 "[^"\\$]+\$is_args\$args[^"\\$]*"; }$/);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('Netlify and Cloudflare', () => {
  test('each redirect is forced for the one, then plain for the other', () => {
    expect(linesOf(redirectsFile(rulesFor([moved('/café/', '/new/')], '/site')))).toEqual([
      '/site/caf%C3%A9/ /site/new/ 301!',
      '/site/caf%C3%A9/ /site/new/ 301',
    ]);
  });

  test.each([
    ['/site/static/app-1.js', [/immutable/]],
    ['/site/media/1/a.webp', [/immutable/]],
    ['/site/cards/1.png', [/immutable/]],
    ['/site/sw.js', [/max-age=0/]],
    ['/site/page-data/about/page-data.json', [/max-age=0/]],
    ['/site/about/', []],
  ])('%s gets the security headers and at most one cache rule', (path, expected) => {
    const matching = headersFile(rulesFor([], '/site'))
      .split('\n\n')
      .map(linesOf)
      .filter(([pattern]) => new RegExp(`^${pattern.replace('*', '.*')}$`).test(path))
      .flat();
    expect(matching).toContain('  X-Frame-Options: DENY');
    expect(matching.filter((line) => line.includes('Cache-Control'))).toEqual(
      expected.map(expect.stringMatching),
    );
  });
});

describe('Vercel', () => {
  const { routes } = vercelConfig(rulesFor([moved('/v1.0+/', '/new/')], '/site'));
  const locationFor = (path) => {
    const route = routes.find(
      ({ src, headers }) => headers?.Location && new RegExp(src).test(path),
    );
    return route && path.replace(new RegExp(route.src), route.headers.Location);
  };

  test.each([
    ['/site/v1.0+/', '/site/new/'],
    ['/site/v1.0+', '/site/new/'],
    ['/site/v1x0/', undefined],
    ['/site/about', '/site/about/'],
    ['/site/about/', undefined],
    ['/site/rss.xml', undefined],
    ['//other', undefined],
  ])('%s is sent to %s', (path, location) => expect(locationFor(path)).toBe(location));

  test('only a file that exists is immutable, and a missing one gets the 404 page', () => {
    const at = (test) => routes.findIndex(test);
    expect(at(({ headers }) => /immutable/.test(headers?.['Cache-Control']))).toBe(
      at(({ handle }) => handle === 'hit') + 1,
    );
    expect(routes.at(-1)).toMatchObject({ status: 404, dest: '/site/404.html' });
  });
});

test("5,000 pages and 5,000 redirects stay inside every host's limits", () => {
  const routes = Array.from({ length: 5000 }, (_, n) => [
    { path: `/blog/${n}/` },
    moved(`/old/${n}/`, `/blog/${n}/`),
  ]).flat();
  const rules = rulesFor(routes);

  expect(headersFile(rules)).toBe(headersFile(rulesFor([])));
  expect(linesOf(redirectsFile(rules))).toHaveLength(2000);
  expect(vercelConfig(rules).routes.length).toBeLessThanOrEqual(2048);
  expect(nginxInclude(rules).match(/return 301/g)).toHaveLength(5000);
});
