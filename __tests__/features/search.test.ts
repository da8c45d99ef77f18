import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { scanMarkdown } from '../../src/content/read/markdown';
import { createEngine, withFallback } from '../../src/features/search/engine';
import { withForms, withoutForms } from '../../src/features/search/forms';
import { spaced } from '../../src/features/search/words';
import { markdownPassages, sectionPassages } from '../../src/graph/resolvers/passages';
import { writeSearchIndex } from '../../src/publish/search';
import { searchList, TEXT_LIMITS } from '../../src/publish/search/list';
import { fixtureSite } from '../support/fixture-site';
import { hostile } from '../support/hostile';

const filler = 'Some other words. '.repeat(20);

const page = (path, title, passages = [], keywords = []) => ({
  path,
  kind: 'Guide',
  title,
  summary: 'In short.',
  keywords,
  passages,
});
const document = (path, title, markdown) =>
  page(
    path,
    title,
    markdownPassages(
      markdown,
      scanMarkdown(markdown).headings.map(({ text }, index) => ({ text, id: `h${index}` })),
    ),
  );
const landing = (path, title, sections) =>
  page(
    path,
    title,
    sections.flatMap((section) => sectionPassages({ keywords: [], ...section })),
  );

const pages = [
  document(
    '/hello/',
    'Hello',
    `First.\n\n## Zoo\n\n${filler}A **rare** [lemur](/).\n\n${filler}\n\n## Zoo\n\nA tapir.`,
  ),
  page('/lemurs/', 'Lemur care', [], ['primate']),
  document(
    '/documentation/#ai',
    'Models',
    'Run it.\n\n```\nollama serve\ncurl https://api.example/v1/gauges/inner\naws-s3 db.getUser\n```\n\n## Keys\n\nKeep a passphrase for sign-in.',
  ),
  document(
    '/html/',
    'Raw',
    '<!-- wombat -->\n\n<table class="rocket"><tr><td>Okapi R&amp;D</td><td>ISO 27001</td></tr></table>',
  ),
  landing('/sp/', 'São Paulo', [
    { type: 'hero', heading: 'Welcome', keywords: ['brasil', 'LGPD'] },
    {
      type: 'cards',
      id: 'laws',
      heading: 'Laws',
      keywords: ['regulation'],
      items: [{ icon: 'rocket', title: 'LGPD', text: '渗透测试' }],
    },
    {
      type: 'faq',
      id: 'faq',
      heading: 'Questions',
      items: [
        { question: 'Why?', answer: 'Because.' },
        { question: 'May I cancel?', answer: 'With a refund.' },
      ],
    },
  ]),
  page('/pro/', 'Pro', [], ['plan']),
  document('/planning/', 'Planning proofs', 'Plan a programme of proofs. '.repeat(9)),
  page('/hostile/', hostile.title),
];

/** Indexes pages, and runs Pagefind's own browser code on the files. */
async function indexed(pages, language = 'en', folder = join(fixtureSite(), 'search')) {
  const output = await writeSearchIndex({ language, pages, kinds: [] }, folder);
  const read = (name) => readFileSync(join(output, name), 'utf8');
  const catalogue = JSON.parse(read('catalogue.json'));

  function engine(isReachable = () => true) {
    const fetch = async (address) =>
      isReachable(address)
        ? new Response(readFileSync(address.replace(/\?.*/, '')))
        : Response.error();
    const { code } = transformSync(read('pagefind.js'), { format: 'cjs', logLevel: 'silent' });
    const module = { exports: {} };
    new Function('module', 'fetch', 'console', code)(module, fetch, { error() {} });
    return createEngine(module.exports.createInstance({ basePath: `${output}/` }), catalogue.words);
  }
  return { output, catalogue, engine };
}

let index, search;
beforeAll(async () => {
  index = await indexed(pages);
  search = index.engine();
});
const best = async (query) => (await search(query)).hits[0];

test.each([
  ['lemur', ['/lemurs/', '/hello/#h0']],
  ['RARE lem', ['/hello/#h0']],
  ['tapir', ['/hello/#h1']],
  ['caring', ['/lemurs/']],
  ['primate', ['/lemurs/']],
  ['ollama', ['/documentation/#ai']],
  ['olama', ['/documentation/#ai']],
  ['passphrase', ['/documentation/#h0']],
  ['signin', ['/documentation/#h0']],
  ['R&D', ['/html/']],
  ["okapi's", ['/html/']],
  ['okapi', ['/html/']],
  ['ISO27001', ['/html/']],
  ['ISO27002', []],
  ['sao paulo', ['/sp/']],
  ['brasil', ['/sp/']],
  ['lgpd', ['/sp/#laws']],
  ['regulations', ['/sp/#laws']],
  ['测试', ['/sp/#laws']],
  ['refund', ['/sp/#faq']],
  ['okapi refund', []],
  ['Pro plan', ['/pro/', '/planning/']],
  ['ansible', []],
  ['femur', []],
  ['guide', []],
  ['rocket', []],
  ['wombat', []],
  ['constructor __proto__', []],
  [' (*[ ', []],
])('%s finds %j', async (query, addresses) => {
  const { hits } = await search(query);
  expect(hits.map(({ href }) => href.replace(/\?[^#]*/, ''))).toEqual(addresses);
});

test('of an address, only the word that was asked for is marked', async () => {
  expect(await best('gauge')).toMatchObject({ terms: ['gauges'] });
});

test.each(['v1', 's3', 'getuser'])('%s is found inside a longer token', async (word) => {
  expect(await best(word)).toMatchObject({
    terms: [word],
    snippet: expect.stringContaining('https://api.example/v1/gauges/inner aws-s3 db.getUser'),
  });
});

test('a result shows the passage that matched, and names the words to mark', async () => {
  expect(await best('lemurs rare')).toEqual({
    path: '/hello/',
    href: '/hello/?highlight=rare+lemur#h0',
    kind: 'Guide',
    title: 'Hello',
    heading: 'Zoo',
    snippet: expect.stringMatching(/^….{10,40} A rare lemur\. .{60,120}…$/),
    terms: ['rare', 'lemur'],
  });
  expect(await best('refund')).toMatchObject({
    heading: 'May I cancel?',
    snippet: 'With a refund.',
  });
  expect(await best('care')).toMatchObject({ heading: undefined, snippet: 'In short.' });
});

test('search words find a passage, but do not show', async () => {
  expect((await best('regulation')).snippet).toMatch(/^LGPD\. 渗透测试\W*$/);
  expect((await best('primate')).snippet).toBe('In short.');
});

test.each(['</script>', 'الاختِراق', hostile.title])(
  'a hostile title is found by %s',
  async (query) =>
    expect((await search(query)).hits.map(({ title }) => title)).toEqual([hostile.title]),
);

test('every word of the site finds a page', async () => {
  for (const word of index.catalogue.words)
    expect([word, await best(word)]).toEqual([word, expect.anything()]);
});

describe.each([
  {
    language: 'tr',
    groups: [
      ['Işık', 'ışık', 'IŞIK'],
      ['İstanbul', 'istanbul', 'ISTANBUL'],
      ['API', 'api'],
      ['rapor', 'raporlar'],
    ],
    typedOnly: { isik: 0, raporları: 3 },
  },
  {
    language: 'he',
    groups: [
      ['תחזית', 'התחזית'],
      ['שלום', 'שָׁלוֹם'],
      ['דו״ח', 'הדו"ח'],
    ],
    writtenOnly: { ובתחזית: 0, 'בית־שלום': 1 },
  },
  {
    language: 'fr',
    groups: [['cœur'], ['audit']],
    typedOnly: { coeur: 0 },
    writtenOnly: { 'l’audit': 1, "d'audit": 1 },
  },
])('in $language', ({ language, groups, typedOnly = {}, writtenOnly = {} }) => {
  const withOthers = (others) =>
    groups.map((group, at) => [
      ...group,
      ...Object.keys(others).filter((one) => others[one] === at),
    ]);
  const [typed, written] = [typedOnly, writtenOnly].map(withOthers);

  test('each way to write a word finds the others, which show as written', async () => {
    const all = written
      .flat()
      .map((word, at) =>
        page(`/${at}/`, '1', [
          { anchor: 'a', heading: `${word} 2`, blocks: [`(${word}).`], keywords: [] },
        ]),
      );
    const find = (await indexed(all, language)).engine();
    for (const [at, queries] of typed.entries())
      for (const query of queries) {
        const shown = (await find(query)).hits.map(
          ({ heading, snippet }) => `${heading} ${snippet}`,
        );
        expect([query, shown.sort()]).toEqual([
          query,
          written[at].map((word) => `${word} 2 (${word}).`).sort(),
        ]);
      }
  });
});

test('the forms that are added to a text can all be taken out again', () => {
  const unit = fc.constantFrom(...'Iıİiaş’-. (וההבתחזָ״œ测');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(withoutForms(withForms(text, 'tr'))).toBe(spaced(text));
    }),
    { seed: 1 },
  );
});

test('a page that a language lacks has its type in that language', async () => {
  const none = async () => ({ hits: [], count: 0 });
  const find = withFallback(none, search, { translates: [], kinds: [['Guide', 'Leitfaden']] });
  expect((await find('tapir')).hits).toMatchObject([{ kind: 'Leitfaden', title: 'Hello' }]);
});

test('an index that cannot be fetched is a failure, and not an empty result', async () => {
  let online = false;
  const find = index.engine((file) => online || !file.endsWith('.pf_index'));
  await expect(find('lemur')).rejects.toThrow('lemur');
  online = true;
  expect((await find('lemur')).count).toBe(2);
});

test('a small index is listed for offline use', () => {
  const { offline } = index.catalogue;
  expect(offline).toContain('pagefind.js');
  expect(offline.filter((file) => !existsSync(join(index.output, file)))).toEqual([]);
});

test('an index is kept until its pages change', async () => {
  const folder = join(fixtureSite(), 'search');
  const { output } = await indexed([page('/a/', 'Apples')], 'en', folder);
  writeFileSync(join(output, 'kept'), '');
  await indexed([page('/a/', 'Apples')], 'en', folder);
  expect(existsSync(join(output, 'kept'))).toBe(true);
  const { catalogue } = await indexed([page('/a/', 'Pears')], 'en', folder);
  expect(existsSync(join(output, 'kept'))).toBe(false);
  expect(catalogue.words.filter((word) => /^(apples|pears)$/.test(word))).toEqual(['pears']);
});

describe('a large blog', () => {
  const posts = Array.from({ length: 250 }, (_, number) =>
    page(`/${number}/`, 'Post', [
      { blocks: ['word '.repeat(number < 40 ? 5000 : 1), `last${number}`], keywords: [] },
    ]),
  );

  test('is searched to the end of every post, and is not downloaded whole', async () => {
    const { engine, catalogue } = await indexed(posts);
    const find = engine();
    for (const number of [39, 249])
      expect((await find(`last${number}`)).hits[0].href).toMatch(`/${number}/?`);
    expect(await find('word')).toMatchObject({ count: 250, hits: { length: 20 } });
    expect(catalogue.offline).toEqual([]);
  });

  test('has every post in search-index.json, but the text of only the first', () => {
    const lengths = JSON.parse(searchList(posts)).map(({ text }) => text.length);
    expect([lengths.length, lengths[0], lengths.at(-1)]).toEqual([250, TEXT_LIMITS.page, 0]);
  });
});
