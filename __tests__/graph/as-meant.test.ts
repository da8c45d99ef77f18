import fc from 'fast-check';
import { createHeadingIds } from '../../src/content/heading-ids';
import { htmlText } from '../../src/content/markdown/html';
import { scanMarkdown } from '../../src/content/read/markdown';
import { publishPost, rendered } from '../support/markdown';

const wordsOf = (html) => htmlText(html).replace(/\s+/g, ' ').trim();
const table = (row) => `| A | B |\n| - | - |\n${row}`;

test.each([
  ['One <!-- ask legal -- not yet --> two.', 'One two.'],
  ['<!-- private --> **One** two.', 'One two.'],
  ['> <!-- private\n> too -->\n> One.', 'One.'],
  ['```yaml title="<b> & c.yaml" {1}\na\n```', '<b> & c.yaml a'],
  ['```js title=a.js\nb\n```', 'a.js b'],
  ["```title='No language'\nc\n```", 'No language c'],
  ['Match ^[a-z]+$ or [^0-9].', 'Match ^[a-z]+$ or [^0-9].'],
  ['3~5 or 10~15, 1~~2 or 3~~4 days.', '3~5 or 10~15, 1~~2 or 3~~4 days.'],
  ['Write \\{{site.name}} for {{site.name}}.', 'Write {{site.name}} for Acme.'],
  ['`C:\\Tools\\{{site.slug}}`', 'C:\\Tools\\acme'],
  ['a[^z] b[^y] c[^z]\n\n[^y]: Y[^x]\n[^x]: X\n[^z]: Z', 'a1 b2 c1 Z ↩ Y3 ↩ X ↩'],
])('%j reads as %j', async (typed, words) => {
  const { html, problems } = await publishPost(typed);
  expect([wordsOf(html), problems]).toEqual([words, []]);
});

test.each([
  ['1. One\ntwo\n2. Three', '<ol><li>One two</li><li>Three</li></ol>'],
  ['> One\ntwo\n> three', '<blockquote><p>One two three</p></blockquote>'],
  ['> [!WARNING]\n> One\ntwo\n> three', 'Warning</p><p>One two three</p></div>'],
  [table('| a | b |\n## Next'), '</table></div><h2 id="next">'],
  [table('| `ps | grep` | b |'), '<td><code>ps | grep</code></td><td>b</td>'],
  ['[a](#results)\n\n## Results[^1]\n\n[^1]: Note.', '<h2 id="results">'],
  ['[a](HTTPS://a.test/B) [b](MailTo:b@a.test)', '"https://a.test/B">a</a><a href="mailto:b@'],
  ['lib@4.2.1, lib@v2.beta, logo@2x.png', '<p>lib@4.2.1, lib@v2.beta, logo@2x.png</p>'],
  ['Mail 7@163.com', '<a href="mailto:7@163.com">'],
  ['~~gone~~', '<del>gone</del>'],
  ['见 https://a.test/b。好', '<a href="https://a.test/b">https://a.test/b</a>。好'],
  ['##\u00a0Scope', '<h2 id="scope">Scope'],
  ['-\u00a0One\n-\u00a0Two', '<ul><li>One</li><li>Two</li></ul>'],
  [
    'So:\n•\tOne\no\tPart\n•\tTwo\nThen.',
    'One <ul><li>Part</li></ul></li><li>Two</li></ul><p>Then',
  ],
  ['```\n• One\n##\u00a0Two\n```', '<code>• One ##\u00a0Two</code>'],
  ['Hello.\n\nAcme نبدأ كل اختبار', '<p dir="ltr">Hello.</p><p dir="rtl">Acme نبدأ'],
])('%j gives %j', async (typed, expected) => {
  const { html, problems } = await publishPost(typed);
  expect(html.replace(/>\s+</g, '><').replaceAll('\n', ' ')).toContain(expected);
  expect(problems).toEqual([]);
});

// Each stands on line 3, between two paragraphs that must be published.
test.each([
  ['<!-- private ->', 'taken for a comment', 'Before. After.'],
  ['<!— private —>', 'taken for a comment', 'Before. After.'],
  ['A <!-- private\n\ntoo --> b', 'runs past the end', 'Before. A b After.'],
  ['<?php is a bad sign', 'shown as text', 'Before. <?php is a bad sign After.'],
  ['<script> tags run', 'shown as text', 'Before. <script> tags run After.'],
  ['Run it on <input> now', 'shown as text', 'Before. Run it on <input> now After.'],
  ['Type <code>', 'shown as text', 'Before. Type <code> After.'],
  ['[^source]: A survey.', 'footnote is left out', 'Before. After.'],
  ['Cited[^1]', 'footnote needs', 'Before. Cited[^1] After.'],
  ['![A](shot (3).png)', 'has a space', 'Before. ![A](shot (3).png) After.'],
  ['##Scope', 'put a space', 'Before. ##Scope After.'],
  ['**Note: **so', 'asterisks show', 'Before. **Note: **so After.'],
  ['[Update]: fixed', 'left out', 'Before. After.'],
  ['```\ncode', 'not closed', 'Before. code After.'],
])('%j gets a warning on its line', async (typed, message, words) => {
  const { html, problems } = await publishPost(`Before.\n\n${typed}\n\nAfter.`);
  expect(problems).toEqual([expect.stringMatching(`^3 warning: .*${message}`)]);
  expect(wordsOf(html)).toBe(words);
});

test.each([
  [table('| a | b | c |'), '3 warning: this row has more cells'],
  [table('| a | b |\nText.'), '4 warning: this line becomes a row'],
  ['<!-- open\n\nText.\n\n<!-- shut -->', '1 warning: this comment is not closed'],
  ['a[^1]\n\n[^1]: See [b](/gone/).', '3 error: "/gone/" leads nowhere'],
  ['• One\n• [b](/gone/)', '2 error: "/gone/" leads nowhere'],
  ['a[^1]\n\n[^1]: One.\n\n    See [b](/gone/).', '5 error: "/gone/" leads nowhere'],
  ['<!-- private --> [b](/gone/)', '1 error: "/gone/" leads nowhere'],
  [table('| `a | b` | [c](/gone/) |'), '3 error: "/gone/" leads nowhere'],
])('%j gets the message %j', async (typed, start) => {
  const { problems } = await publishPost(typed);
  expect(problems.map((problem) => problem.slice(0, start.length))).toEqual([start]);
});

test('footnotes of documents that share a page have ids of their own', async () => {
  const html = await rendered('a[^1]\n\n[^1]: Note.', { scope: 'setup' });
  expect(html.match(/(?<=(id="|href="#))[^"]+/g)).toEqual([
    'setup-fnref-1',
    'setup-fn-1',
    'setup-fn-1',
    'setup-fnref-1',
  ]);
});

test.each([
  ['<img src="a.png" alt="A" width="120">', 'width="120" height="60"'],
  ['<img src="a.png" alt="A" height="30px">', 'width="60"'],
  ['[A](a.pdf#page=3)', 'href="/m/a.pdf#page=3"'],
])('%s keeps what was typed beside the name', async (typed, expected) => {
  const assets = {
    'a.png': { src: '/m/a.png', width: 600, height: 300 },
    'a.pdf#page=3': { src: '/m/a.pdf' },
  };
  expect(await rendered(typed, { assets })).toContain(expected);
});

test.each([
  ['渗透测试'.repeat(400), '4'],
  ['ทดสอบ'.repeat(600), '3'],
  [`One. <!-- ${'word '.repeat(900)} -->`, '1'],
])('reading time counts what is shown, in any script (%#)', async (typed, minutes) => {
  const { record } = await publishPost(typed);
  expect(record.readTime).toMatch(new RegExp(`^${minutes} `));
});

test.each([
  ['', 'a'.repeat(50_000), ''],
  ['```js\n', 'a'.repeat(50_000), '\n```'],
  ['>'.repeat(3000), 'deep', ''],
])('a very long or deep text is published whole (%#)', async (before, text, after) => {
  expect(await rendered(before + text + after)).toContain(text);
});

test('the page has every heading id that the check approves', async () => {
  const piece = fc.constantFrom(
    ...['\n\n## ', '\n\n##\u00a0', '\n> ### ', '\n\n<h3>Raw</h3>\n\n', '\n---\n', '\n• '],
    ...['a', ' ', 'é', '*b*', '`c|d`', '~', '&amp;', '[^1]', '<!-- e -- -->', '<x>', '[f](/)'],
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 20 }), async (pieces) => {
    const typed = `${pieces.join('')}\n\n[^1]: Note.\n`;
    const idOf = createHeadingIds();
    expect((await rendered(typed)).match(/(?<=<h\d id=")[^"]+/g) ?? []).toEqual(
      scanMarkdown(typed).headings.map(({ text }) => idOf(text)),
    );
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test.each([
  ['Wrap it in <div> and </div> to see it.', 'breaks this sentence'],
  ['Use a <br> tag.', 'breaks this sentence'],
  ['Open \\\\server\\share now.', 'loses a backslash'],
  ['Open C:\\Users\\*\\AppData now.', 'loses a backslash'],
  ['Edit __init__.py now.', 'read as emphasis'],
  ['It is 2*3*4 in all.', 'read as emphasis'],
  ['<div>\nThis is *important* text.\n</div>', 'shows as typed'],
])('the check says of %j that it %s', async (typed, message) =>
  expect((await publishPost(typed)).problems).toEqual([expect.stringContaining(message)]),
);

test('ordinary emphasis, breaks and paths get no message', async () =>
  expect((await publishPost('__Bold__. *One* <br> two, in C:\\Users\\me.')).problems).toEqual([]));

test('a tag in a heading is part of its id', async () => {
  const { problems } = await publishPost('[a](#array)\n\n## Array<string>');
  expect(problems[0]).toMatch(/^1 error: .*no anchor "#array".*#arraystring/);
});
