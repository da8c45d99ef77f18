import fc from 'fast-check';
import { h } from 'hastscript';
import { renderHtml } from '../../src/graph/markdown/render';
import { plainOptions } from '../support/markdown';
import { content } from '../support/content';

const labels = { ...content.wording.reading, copy: 'Copy' };
const render = (children, options = {}) =>
  renderHtml(h(null, children), { ...plainOptions, labels, ...options });

test('scripts, handlers, frames, styles and script addresses are removed', () => {
  const html = render([
    h('script', 'alert(1)'),
    h('iframe', { src: 'https://evil.example' }),
    h('style', 'body{}'),
    h('form', { action: 'https://evil.example' }),
    h('p', { onClick: 'alert(1)', style: 'position:fixed', className: 'copy-button' }, 'Text'),
    h('a', { href: 'JaVaScRiPt:alert(1)' }, 'Link'),
    h('img', { src: 'https://a.example/x.png', onError: 'alert(1)', name: 'cookie' }),
  ]);
  expect(html).toBe(
    '<p>Text</p><a>Link</a><img alt="" src="https://a.example/x.png" loading="lazy" decoding="async">',
  );
});

test('any text in a heading or a code block stays text', () => {
  const hostile = fc.string({
    unit: fc.constantFrom('<script>', '</code>', '"', "'", '&', '>', ' ', 'a', 'أ'),
  });
  fc.assert(
    fc.property(hostile, (text) => {
      const html = render([h('h2', text), h('pre', h('code.language-html', text))]);
      const tags = html.replace(/"[^"<>]*"|aria-label="[^"]*"/g, '').match(/(?<=<)\w+/g);
      expect(tags.filter((tag) => !/^(h2|a|div|pre|code|span|button|svg|use)$/.test(tag))).toEqual(
        [],
      );
    }),
    { seed: 7, numRuns: 100 },
  );
});

test('headings get distinct ids, and an h1 becomes an h2', () => {
  const html = render([h('h1', 'Set up'), h('h2', 'Set up'), h('h3', 'Main')], { scope: 'ai' });
  expect(html.match(/<h\d id="[^"]*"/g)).toEqual([
    '<h2 id="ai-set-up"',
    '<h2 id="ai-set-up-1"',
    '<h3 id="ai-main"',
  ]);
});

test.each([
  ['/about', '/site/about/'],
  ['/', '/site/'],
  ['/blog?q=a.b#top', '/site/blog/?q=a.b#top'],
  ['/rss.xml', '/site/rss.xml'],
  ['#part', '#part'],
  ['//other.example/a', '//other.example/a'],
  ['my%20list.csv', '/site/media/1/my-list.csv'],
  ['constructor', 'constructor'],
])('under a path prefix, a link to %s leads to %s', (href, expected) => {
  const assets = { 'my list.csv': { src: '/site/media/1/my-list.csv' } };
  expect(render(h('a', { href }, 'x'), { prefix: '/site', assets })).toBe(
    `<a href="${expected}">x</a>`,
  );
});

test('a picture gets its widths and its size', () => {
  const assets = {
    'a.png': { src: '/m/a-960.webp', srcSet: '/m/a-480.webp 480w', width: 960, height: 480 },
  };
  expect(render(h('img', { src: 'a.png', alt: 'A map' }), { assets })).toMatch(
    /alt="A map" src="\/m\/a-960.webp" srcset="\/m\/a-480.webp 480w" width="960" height="480" sizes=/,
  );
});

test('a marked quotation becomes a callout, and any other stays a quotation', () => {
  expect(render(h('blockquote', h('p', '[!warning]\nMind this.')))).toContain(
    'data-kind="warning"><p class="label">Warning</p><p>Mind this.</p>',
  );
  expect(render(h('blockquote', h('p', '[!OTHER] Words')))).toBe(
    '<blockquote><p>[!OTHER] Words</p></blockquote>',
  );
});

test('code in a known language is highlighted, and in an unknown one left plain', () => {
  expect(render(h('pre', h('code.language-JSON', '{"a": 1}\n')))).toContain(
    '<span class="token number">1</span>',
  );
  expect(render(h('pre', h('code.language-nonsense', 'a 1\n')))).toContain('<code>a 1</code>');
});

test("a table's blank corner is a plain cell, not a heading", () => {
  const html = render([h('table', h('thead', h('tr', h('th'), h('th', 'Scan'))))]);
  expect(html).toContain('<tr><td></td><th scope="col">Scan</th></tr>');
});
