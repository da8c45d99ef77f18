import { renderToStaticMarkup } from 'react-dom/server.node';
import { Helmet } from 'react-helmet';
import { loadAll } from '../../src/components/on-demand';
import { routeFields } from '../../src/graph/nodes/site';
import { pageType } from '../../src/graph/seo/page-type';
import { socialCard } from '../../src/graph/seo/social-cards';
import { structuredData } from '../../src/graph/seo/structured-data';
import { RouteHead } from '../../src/shell/RouteHead';
import { content as shell } from '../support/content';
import { forAnyTitle, SITE, siteWith } from '../support/discovery';
import { pageFile, postFile, shippedWith } from '../support/fixture-site';
import { entryOf, websiteOf } from '../support/nodes';

Helmet.canUseDOM = false;
beforeAll(loadAll);

const suffix = `| ${shell.site.name} - ${shell.site.tagline}`;

function routeAt(content, path, changes) {
  const find = (wanted) => content.routes.find((candidate) => candidate.path === wanted);
  const found = { ...find(path), ...changes };
  const record = Object.values(content.records)
    .flat()
    .find(({ file }) => file === found.file);
  const [site, entry] = [websiteOf(content), record && entryOf(content, record)];
  const route = routeFields(content, found, find(found.canonical), record);
  const card = socialCard(site, route, entry);
  const trail = [{ label: 'Home', href: '/' }];
  const things = structuredData({ site, plans: site.plans, route, entry, trail, image: card.url });
  return { ...route, entry, card, alternates: [], structuredData: things };
}

/** The head of a page, rendered as the build renders it and parsed as a browser would. */
function headAt(content, path, changes = {}) {
  renderToStaticMarkup(<RouteHead route={routeAt(content, path, changes)} />);
  const helmet = Helmet.renderStatic();
  const tags = ['title', 'meta', 'link', 'script'].map((name) => helmet[name].toComponent());
  const page = new DOMParser().parseFromString(renderToStaticMarkup(tags), 'text/html');
  const data = [...page.scripts].map(({ textContent }) => JSON.parse(textContent));
  return {
    title: page.querySelector('title').textContent,
    meta: (name) => page.querySelector(`[name="${name}"], [property="${name}"]`)?.content,
    link: (rel) => page.querySelector(`link[rel=${rel}]`).getAttribute('href'),
    thing: (type) => data.find((thing) => thing['@type'] === type),
  };
}

const place = (name, fields = '') => pageFile(name, `name: ${name}\n${fields}`);
const files = {
  'content/blog/hello.md': postFile('keywords: [scope, cyber]\ntags: [law]\nupdated: 2026-04-01'),
  'content/pages/trial.yaml': pageFile(
    'Trial',
    'aliases: [/try/]\nproduct: true\ntrialOffer: true',
  ),
  'content/pages/hidden.yaml': pageFile('Hidden', 'noindex: true'),
  'content/pages/help.yaml': pageFile(
    'Help',
    'sections: [{ type: faq, heading: FAQ, items: [{ question: Why?, answer: Because. }] }]',
  ),
  'content/cities/houston.yaml': place(
    'Houston',
    'business: { locality: Houston, region: TX, country: US, radiusMiles: 50, areas: [Pearland] }',
  ),
  'content/redirects.yaml':
    '- { from: /recon-tools/, to: "https://app.acme.test/recon", title: Recon, description: Map it. }',
};
const site = siteWith(files);

test('a post has its title, keywords, canonical, card and dates, under the path prefix', () => {
  const head = headAt(site, '/blog/hello/');
  expect(head.title).toBe(`Hello ${suffix}`);
  expect(head.meta('keywords').split(', ')).toEqual([
    ...new Set(['scope', 'cyber', 'law', ...site.site.keywords]),
  ]);
  expect(head.link('canonical')).toBe(`${SITE}/blog/hello/`);
  expect(head.meta('og:image')).toMatch(new RegExp(`^${SITE}/cards/\\w+\\.png$`));
  expect(head.meta('robots')).toBeUndefined();
  expect(head.thing('Article')).toMatchObject({
    datePublished: '2026-03-01',
    dateModified: '2026-04-01',
  });
  expect(head.thing('BreadcrumbList').itemListElement.map(({ item }) => item)).toEqual(
    ['/', '/blog/hello/'].map((path) => SITE + path),
  );
});

test('any title and excerpt come out as the same text in the tags and the JSON-LD', () =>
  forAnyTitle((title) => {
    const head = headAt(site, '/blog/hello/', { title, description: title });
    expect(head.title).toBe(`${title} ${suffix}`);
    expect([head.meta('og:title'), head.meta('description')]).toEqual([title, title]);
    expect(head.thing('Article')).toMatchObject({ headline: title, description: title });
    expect(head.thing('BreadcrumbList').itemListElement.at(-1).name).toBe(title);
  }, 30));

test('an alias points at its canonical, and is not marked noindex', () => {
  const head = headAt(site, '/try/');
  expect([head.link('canonical'), head.meta('robots')]).toEqual([`${SITE}/trial/`, undefined]);
});

test('hidden pages, redirects and every page of a preview are noindex', () => {
  const preview = siteWith(files, { PREVIEW: true });
  const pages = [headAt(site, '/hidden/'), headAt(site, '/recon-tools/')];
  for (const head of [...pages, headAt(preview, '/'), headAt(preview, '/try/')]) {
    expect(head.meta('robots')).toBe('noindex');
  }
});

test.each([
  ['/pentest/', undefined, 'SoftwareTool'],
  ['/ioc-scanner/', undefined, 'SoftwareTool'],
  ['/mobile-chat/', undefined, 'WebApplication'],
  ['/guides-to-buying/', 'page', 'Article'],
  ['/blog/pentest-tools/', 'post', 'Article'],
  ['/chatter-about-toolsets/', 'page', 'WebPage'],
])('%s (%s) is a %s', (path, kind, type) =>
  expect(pageType(path, kind, false, 'SecurityApplication')).toBe(type),
);

test('a page of tools is no software on a site about something else', () =>
  expect(pageType('/tools/', 'page', false, 'BusinessApplication')).toBe('WebPage'));

test('a tool is a SoftwareApplication with an additional type', () =>
  expect(headAt(site, '/recon-tools/').thing('SoftwareApplication').additionalType).toBe(
    'SoftwareTool',
  ));

test('the product has an offer for each plan', () => {
  const { offers } = headAt(site, '/trial/').thing('SoftwareApplication');
  const { light, pro, enterprise } = site.plans;
  expect(offers.map(({ price }) => price)).toEqual([light.price, pro.price, enterprise.price]);
});

test.each([
  ['2026-06-01', 0],
  ['2026-05-31', undefined],
])('on 1 June, a trial that is valid through %s is offered at %s', (day, price) => {
  const plans = shippedWith('plans.yaml', { 'trial.validThrough': day });
  const head = headAt(siteWith({ ...files, 'content/plans.yaml': plans }), '/trial/');
  expect(head.thing('Offer')?.price).toBe(price);
});

test('questions, the organisation and a local office are described', () => {
  expect(headAt(site, '/help/').thing('FAQPage').mainEntity).toMatchObject([
    { name: 'Why?', acceptedAnswer: { text: 'Because.' } },
  ]);
  expect(headAt(site, '/').thing('Organization')).toMatchObject({ name: 'Acme', url: `${SITE}/` });
  expect(headAt(site, '/locations/houston/').thing('LocalBusiness')).toMatchObject({
    address: { addressLocality: 'Houston', addressRegion: 'TX', addressCountry: 'US' },
    areaServed: [{ geoRadius: 80467 }, { name: 'Pearland' }],
  });
});
