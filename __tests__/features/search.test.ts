import { searchIndex, TEXT_LIMITS } from '../../src/publish/search-index';
import { text } from '../../src/graph/resolvers/text';
import { createEngine } from '../../src/features/search/engine';
import { splitAtMatches } from '../../src/features/search/snippet';
import { termOf, wordsOf } from '../../src/features/search/terms';
import { forAnyTitle, siteWith } from '../support/discovery';
import { pageFile, postFile } from '../support/fixture-site';
import { hostile } from '../support/hostile';
import { answering, entryOf } from '../support/nodes';

const filler = 'Some other words. '.repeat(20);
const site = siteWith({
  'content/blog/hello.md': postFile('', `First.\n\n${filler}A **rare** [lemur](/).\n\n${filler}`),
  'content/blog/draft.md': postFile('draft: true', 'A wombat.'),
  'content/pages/hidden.yaml': pageFile('Wombat', 'noindex: true'),
  'content/pages/lemurs.yaml': pageFile('Lemur care'),
  'content/pages/documentation.yaml': pageFile('Docs', 'template: documentation'),
  'content/docs/ai.md': '---\ntitle: Models\n---\nRun it.\n\n```\nollama serve\n```\n',
  'content/cities/sp.yaml': pageFile(
    'São Paulo',
    'name: SP\nsections: [{ type: cards, heading: Laws, items: [{ icon: rocket, title: LGPD, text: 渗透测试 }] }]',
  ),
});

async function searchEntries(posts = [{}]) {
  const { post, ...others } = site.records;
  const nodes = [
    ...Object.values(others).flat(),
    ...posts.map((fields, index) => ({
      ...post[0],
      ...(index && { path: `/blog/${index}/` }),
      ...fields,
    })),
  ]
    .map((record) => ({ ...entryOf(site, record), internal: { content: record.body } }))
    .filter(({ listed }) => listed)
    .map((node) => ({ ...node, text: text.resolve(node) }));
  return JSON.parse(await searchIndex(answering(site, { allEntry: nodes })));
}

let search;
beforeAll(async () => (search = await createEngine(await searchEntries())));

test.each([
  ['lemur', ['/lemurs/', '/blog/hello/']],
  ['RARE lem', ['/blog/hello/']],
  ['caring', ['/lemurs/']],
  ['ollama', ['/documentation/#ai']],
  ['olama', ['/documentation/#ai']],
  ['sao paulo', ['/locations/sp/']],
  ['lgpd', ['/locations/sp/']],
  ['测试', ['/locations/sp/']],
  ['rocket', []],
  ['wombat', []],
  ['constructor __proto__', []],
  [' (*[ ', []],
])('%s finds %j', (query, paths) =>
  expect(search(query).hits.map(({ path }) => path)).toEqual(paths),
);

test('the snippet is the passage that matched, without markup, or else the summary', () => {
  expect(search('rare').hits[0].snippet).toMatch(/^….{10,40} A rare lemur\. .{100,140}…$/);
  expect(search('hello').hits[0]).toMatchObject({
    snippet: 'First.',
    kind: site.wording.discovery.kinds.post,
  });
});

test('a hostile title is found by its markup and by its Arabic', async () => {
  const find = await createEngine(await searchEntries([{ title: hostile.title }]));
  for (const query of ['</script>', 'الاختِراق', hostile.title]) {
    expect(find(query).hits.map(({ title }) => title)).toEqual([hostile.title]);
  }
});

test('marking the matches in any title keeps its text', () =>
  forAnyTitle((title) => {
    const words = wordsOf(title);
    const parts = splitAtMatches(title, words.map(termOf));
    expect(parts.join('')).toBe(title);
    expect(parts.filter((_, index) => index % 2)).toEqual(words);
  }));

test('a large blog keeps every post, but the text of only the newest', async () => {
  const posts = Array(400).fill({ body: 'word '.repeat(5000) });
  const entries = await searchEntries(posts);
  const ofPosts = entries.filter(({ path }) => /^\/blog\/\w/.test(path));
  expect(ofPosts).toHaveLength(400);
  expect([ofPosts[0].text.length, ofPosts.at(-1).text.length]).toEqual([TEXT_LIMITS.page, 0]);
  expect(entries.map(({ text }) => text).join('').length).toBeLessThan(
    TEXT_LIMITS.site + TEXT_LIMITS.page,
  );
  expect(entries.find(({ path }) => path === '/documentation/#ai').text).toContain('ollama');
});
