import { renderHook, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { scrub } from '../../../src/features/analytics/addresses';
import { categoryOf, useCategories } from '../../../src/features/analytics/category';
import { onRouteUpdate } from '../../../src/features/analytics/pageview';
import { useWithCampaign } from '../../../src/features/analytics/to-app';
import { deployment } from '../../../src/lib/deployment';
import { remember } from '../../../src/lib/tab-memory';
import { content } from '../../support/content';
import { websiteOf } from '../../support/nodes';

function at(address) {
  const { pathname, search, hash } = new URL(address, location.origin);
  return { pathname, search, hash };
}

function visit(location, prevLocation = null) {
  onRouteUpdate({ location, prevLocation });
  return fetch.mock.calls.map(([url, { headers, body }]) => ({
    url,
    apikey: headers.apikey,
    body: JSON.parse(body),
  }));
}

beforeEach(() => {
  renderHook(() => useCategories(websiteOf(content).pageCategories));
  remember('arrival', undefined);
  Object.assign(deployment, {
    backend: 'demo',
    analyticsUrl: '',
    supabaseUrl: 'https://db.example',
    supabaseKey: 'key',
  });
  // Every request fails, and no test may notice.
  global.fetch = jest.fn(() => Promise.reject(new TypeError('Failed to fetch')));
  navigator.globalPrivacyControl = undefined;
});

test('a view describes the page and the browser, and no person', () => {
  document.head.innerHTML =
    '<title>Red team</title><meta name="keywords" content="red team, cyber">';
  jest.spyOn(document, 'referrer', 'get').mockReturnValue('https://app.example/?code=1&plan=pro');
  expect(visit(at('/red-team/?utm_source=a%20b&user_id=7#top'))[0].body).toEqual({
    page: '/red-team/?utm_source=a%20b',
    title: 'Red team',
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    userAgent: navigator.userAgent,
    referrer: 'https://app.example/?plan=pro',
    keywords: ['red team', 'cyber'],
    category: 'red-team-operations',
    language: 'en-US',
    screen: '0x0',
    viewport: '1024x768',
    visit: {
      entry: '/red-team/',
      tags: '?utm_source=a+b',
      begins: true,
      again: false,
      missing: false,
    },
  });
  expect(fetch.mock.calls[0][1]).toMatchObject({ keepalive: true, credentials: 'omit' });
});

const bare = { apikey: undefined, body: { page: '/' } };

test.each([
  [{ backend: 'demo' }, [{ ...bare, url: '/api/analytics/pageview' }]],
  [{ backend: 'local' }, [{ ...bare, url: '/api/analytics/pageview' }]],
  [
    { backend: 'hosted' },
    [
      {
        url: 'https://db.example/rest/v1/rpc/record_pageview',
        apikey: 'key',
        body: { view: bare.body },
      },
    ],
  ],
  [{ backend: 'hosted', analyticsUrl: '/collect' }, [{ ...bare, url: '/collect' }]],
  [{ backend: 'hosted', analyticsUrl: 'off' }, []],
])('where views go with %j', (settings, requests) => {
  Object.assign(deployment, settings);
  expect(visit(at('/'))).toMatchObject(requests);
});

test('Global Privacy Control stops every view', () => {
  navigator.globalPrivacyControl = true;
  expect(visit(at('/'))).toEqual([]);
});

test.each([
  ['another page', 1, at('/a/'), at('/b/')],
  ['another query', 1, at('/a/?b'), at('/a/')],
  ['another fragment', 0, at('/a/#b'), at('/a/')],
])('%s counts %i', (_, views, to, from) => {
  expect(visit(to, from)).toHaveLength(views);
});

test.each([
  ['/pentest/', 'penetration-testing'],
  ['/blog/automating-red-team-operations/', 'red-team-operations'],
  ['/blue-team-scanner/', 'blue-team-defense'],
  ['/recon-tools/', 'reconnaissance'],
  ['/ioc-scanner/', 'threat-intelligence'],
  ['/mobile-chat/', 'ai-assistant'],
  ['/chat/pentest/', 'penetration-testing'],
  ['/mediocre-chatter/reconcile/shared-team/', 'cybersecurity-tools'],
])('%s is %s', (path, category) => {
  expect(categoryOf(path)).toBe(category);
});

test('a site that is not about security files its views under nothing', () => {
  const site = { ...content.site, applicationCategory: 'BusinessApplication' };
  renderHook(() => useCategories(websiteOf({ ...content, site }).pageCategories));
  expect(visit(at('/chat/'))[0].body).not.toHaveProperty('category');
});

test('scrubbing removes every sensitive parameter and leaves the others as they were', () => {
  const secret = fc.constantFrom(
    'user_id',
    'session_id',
    'Email',
    '%65mail',
    'code',
    'access_token',
    'token_hash',
  );
  const harmless = fc.constantFrom('q', 'utm_source', 'postcode', 'plan');
  const pairs = (name) =>
    fc.array(fc.tuple(name, fc.string().map(encodeURIComponent)).map((pair) => pair.join('=')));
  fc.assert(
    fc.property(pairs(secret), pairs(harmless), pairs(secret), (before, kept, after) => {
      const address = `/a/?${[...before, ...kept, ...after].join('&')}#access_token=1`;
      expect(scrub(address)).toBe(kept.length ? `/a/?${kept.join('&')}` : '/a/');
    }),
    { seed: 1 },
  );
});

test('a reload goes on with its visit, and another campaign begins one', () => {
  for (const address of ['/a/?utm_source=x', '/b/', '/a/?b&utm_source=x']) visit(at(address));
  expect(visit(at('/b/?utm_source=y')).map(({ body }) => body.visit)).toMatchObject([
    { entry: '/a/', tags: '?utm_source=x', begins: true, again: false },
    { entry: '/a/', tags: '?utm_source=x', begins: false, again: false },
    { entry: '/a/', tags: '?utm_source=x', begins: false, again: true },
    { entry: '/b/', tags: '?utm_source=y', begins: true, again: false },
  ]);
});

test('where the linking tab is gone, its address still tells the campaign', async () => {
  global.BroadcastChannel = class {
    postMessage() {}
    close() {}
  };
  const linking = `${location.origin}/a/?utm_source=x`;
  const referrer = jest.spyOn(document, 'referrer', 'get').mockReturnValue(linking);
  visit(at('/b/'));
  await waitFor(() => expect(fetch).toHaveBeenCalled(), { timeout: 10_000 });
  referrer.mockRestore();
  expect(JSON.parse(fetch.mock.calls[0][1].body)).toMatchObject({
    referrer: '',
    visit: { tags: '?utm_source=x', begins: true },
  });
});

const { appUrl } = content.site;

test.each([
  [`${appUrl}/login?plan=pro#a`, `${appUrl}/login?plan=pro&utm_source=x#a`],
  [appUrl, `${appUrl}/?utm_source=x`],
  [`${appUrl}/?utm_source=own`, `${appUrl}/?utm_source=own`],
  [`${appUrl}.other.example/`, `${appUrl}.other.example/`],
])('a link to %s leads to %s', (address, expected) => {
  visit(at('/?utm_source=x&other=1'));
  expect(renderHook(useWithCampaign).result.current(address)).toBe(expected);
});
