import fc from 'fast-check';
import { parseAddress } from '../../../src/content/read/addresses';
import { Source } from '../../../src/content/read/source';
import { nginxInclude } from '../../../src/publish/hosts/nginx';
import { redirectRules } from '../../../src/publish/hosts/redirects';
import { redirectsFile } from '../../../src/publish/hosts/redirects-file';
import { vercelConfig } from '../../../src/publish/hosts/vercel';
import { moved } from '../../support/hosts';

const rulesFor = (routes, prefix = '') => ({
  prefix,
  headers: { 'X-Frame-Options': 'DENY' },
  redirects: redirectRules(routes, prefix),
});
const redirectsFor = (rules, host = undefined, own = '') =>
  redirectsFile(rules, { host, own: new Source('static/_redirects', own, []) });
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
        for (const line of linesOf(redirectsFor(rules)))
          expect(line).toMatch(/^\/old\S* (https:\/\/|\/(?!\/))\S* 301!?$/);
        const nginx = linesOf(nginxInclude(rules)).filter((line) => line.includes('"/old/"'));
        expect(nginx).toHaveLength(rules.redirects.length);
        for (const line of nginx) expect(line).toMatch(/301 "[^"\\$]+\$is_args\$args[^"\\$]*"; }$/);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

test('a chain of redirects takes one step, and keeps its last anchor', () => {
  const chain = [moved('/a/', '/b.html#one'), moved('/b.html/', '/c/'), moved('/c/', '/d/')];
  expect(redirectRules(chain, '').map(({ to }) => to)).toEqual(['/d/#one', '/d/', '/d/']);
});

test("an old address stays text in every host's file", () => {
  const piece = fc.constantFrom(...'"\';{}$:!/.a %&()[]|+é', '%2A', '%3F', '%23', '%5C', '%3A');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      const { value } = parseAddress(`/x${pieces.join('')}`);
      fc.pre(value !== undefined);
      expect(parseAddress(value).value).toBe(value);
      const from = decodeURIComponent(value);
      const rules = rulesFor([moved(value, '/new/')]);

      const paths = linesOf(redirectsFor(rules)).map(
        (line) => /^(\S+) \/new\/ 301!?$/.exec(line)[1],
      );
      expect(paths.map(decodeURIComponent)).toContain(from);
      for (const path of paths) expect(path).not.toMatch(/[*#?]|:[a-z]|\/:/i);

      const locations = nginxInclude(rules).matchAll(
        /location = ("(?:[^"\\]|\\.)*") { return 301/g,
      );
      expect([...locations].map(([, text]) => JSON.parse(text))).toContain(from);

      const vercel = new RegExp(vercelConfig(rules).routes[1].src);
      expect(paths.filter((path) => !vercel.test(path))).toEqual([]);
      expect(vercel.test(`${paths[0]}z`)).toBe(false);
    }),
    { seed: 7, numRuns: 300 },
  );
});

describe('Netlify and Cloudflare', () => {
  test.each([
    ['netlify', ['301!']],
    ['cloudflare', ['301']],
    [undefined, ['301!', '301']],
  ])('DEPLOY_TO=%s gives each form of an address the statuses %j', (host, statuses) => {
    const rules = rulesFor([moved('/post.html/', '/new/')], '/site');
    expect(linesOf(redirectsFor(rules, host))).toEqual(
      ['/post.html', '/post.html/', '/post.html/index.html'].flatMap((path) =>
        statuses.map((status) => `/site${path} /site/new/ ${status}`),
      ),
    );
  });

  test.each([
    ["/it's/", ["/it's/", '/it%27s/']],
    ['/café/', ['/caf%C3%A9/', '/caf%c3%a9/']],
    ['/my file/', ['/my%20file/']],
    ['/Help%3AMe/', ['/Help%3AMe/']],
  ])('Cloudflare, which does not decode, gets %s as %j', (path, spellings) => {
    const lines = linesOf(redirectsFor(rulesFor([moved(path, '/new/')]), 'cloudflare'));
    expect(lines.filter((line) => line.endsWith('/ /new/ 301'))).toEqual(
      spellings.map((spelling) => `${spelling} /new/ 301`),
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
    ['/site/v1.0%2B/index.html', '/site/new/'],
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

  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const lines = linesOf(redirectsFor(rules, 'cloudflare', '/mine/ /about/ 302'));
  expect(lines).toHaveLength(2000);
  expect(lines.slice(-2)).toEqual(['/old/1998/ /blog/1998/ 301', '/mine/ /about/ 302']);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('first 1999 of 5000'));
  expect(linesOf(redirectsFor(rules))).toHaveLength(2000);
  expect(redirectsFor(rules, 'netlify').match(/^\/old\/\d+\/ /gm)).toHaveLength(5000);
  warn.mockRestore();

  expect(vercelConfig(rules).routes.length).toBeLessThanOrEqual(2048);
  expect(nginxInclude(rules).match(/\/" { return 301/g)).toHaveLength(5000);
});
