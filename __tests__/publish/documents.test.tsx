import MarkdownIt from 'markdown-it';
import { cliGuide } from '../../src/publish/cli-guide';
import { rssFeed } from '../../src/publish/feed';
import { llmsText } from '../../src/publish/llms';
import { robotsText, securityText } from '../../src/publish/policies';
import { forAnyTitle, SITE, siteWith, withPosts } from '../support/discovery';
import { pageFile } from '../support/fixture-site';

const parse = (text, type) => new DOMParser().parseFromString(text, type);
const rendered = (markdown) => parse(new MarkdownIt({ html: true }).render(markdown), 'text/html');
const texts = (root, selector) => [...root.querySelectorAll(selector)].map((e) => e.textContent);

const site = siteWith();

describe('the feed', () => {
  const feedOf = (posts) => parse(rssFeed(withPosts(site, posts)), 'text/xml');

  test('holds any title as it is, and any excerpt as HTML for the same text', () =>
    forAnyTitle((title) => {
      const feed = feedOf([{ title, excerpt: title }]);
      expect(texts(feed, 'item title')).toEqual([title]);
      expect(parse(texts(feed, 'item description')[0], 'text/html').body.textContent).toBe(title);
    }));

  test('stays well formed when a title holds characters that XML cannot', () =>
    expect(texts(feedOf([{ title: 'a\u0008b\ud800c\uffff' }]), 'item title')).toEqual(['abc']));

  test('lists the first 50 posts that are not noindex, dated by their content', () => {
    const feed = feedOf(Array.from({ length: 60 }, (_, index) => ({ noindex: index === 0 })));
    expect(texts(feed, 'item link')).toEqual(
      Array.from({ length: 50 }, (_, index) => `${SITE}/blog/${index + 1}/`),
    );
    expect(texts(feed, 'pubDate')[0]).toBe('Sun, 01 Mar 2026 12:00:00 GMT');
  });
});

describe('llms.txt', () => {
  test('links any title as the same text', () =>
    forAnyTitle((title) => {
      const page = rendered(llmsText(withPosts(site, [{ title, excerpt: title }])));
      const link = page.querySelector(`a[href="${SITE}/blog/0/"]`);
      expect(link.parentElement.textContent).toBe(`${title}: ${title}`);
    }));

  test('lists 100 pages of a kind at most, and none that is noindex', () => {
    const posts = Array.from({ length: 120 }, (_, index) => ({ noindex: index === 3 }));
    const text = llmsText(withPosts(site, posts));
    expect(text.match(/\/blog\/\d+\//g)).toHaveLength(100);
    expect(text).not.toContain('/blog/3/');
  });
});

test('the CLI guide holds every tab, with full addresses and its code untouched', () => {
  const content = siteWith({
    'content/pages/documentation.yaml': pageFile('Docs', 'template: documentation'),
    'content/docs/cli.md': `---\ntitle: Install <now>\norder: 1\n---
[Tab](/documentation/#ai), [same page](#ai), [one][post], [two][post], [away](https://other.test/a).

![Plan](plan.svg) <a href="/">Home</a>

\`\`\`
[code](/left/alone)
\`\`\`

[post]: /blog/hello/
`,
    'content/docs/plan.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'content/docs/ai.md': '---\ntitle: Models\norder: 2\n---\nRun `{{site.slug}}`.\n',
  });
  const asset = (_, name) => (name === 'plan.svg' ? { src: '/site/media/1/plan.svg' } : undefined);
  const guide = rendered(cliGuide({ ...content, asset }));

  expect(texts(guide, 'h1').slice(1)).toEqual(['Install <now>', 'Models']);
  expect(texts(guide, 'code')).toEqual(['[code](/left/alone)\n', 'acme']);
  expect([...guide.querySelectorAll('a, img')].map(({ href, src }) => href ?? src)).toEqual([
    `${SITE}/documentation/`,
    `${SITE}/documentation/#ai`,
    `${SITE}/documentation/#ai`,
    `${SITE}/blog/hello/`,
    `${SITE}/blog/hello/`,
    'https://other.test/a',
    `${SITE}/media/1/plan.svg`,
    `${SITE}/`,
  ]);
});

test('robots.txt names the sitemap, except in a preview, which has none', () => {
  expect(robotsText(site)).toContain(`\nSitemap: ${SITE}/sitemap-index.xml\n`);
  expect(robotsText(siteWith({}, { PREVIEW: true }))).toBe('User-agent: *\nAllow: /\n');
});

test('security.txt has the fields of RFC 9116', () =>
  expect(securityText(site).split('\n')).toEqual([
    `Contact: mailto:${site.site.email.security}`,
    `Expires: ${site.site.security.expires}T23:59:59Z`,
    `Policy: ${SITE}/`,
    `Canonical: ${SITE}/.well-known/security.txt`,
    'Preferred-Languages: en',
    '',
  ]));
