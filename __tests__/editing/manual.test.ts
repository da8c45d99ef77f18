import { resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { fixedKinds, pageKinds } from '../../src/content/kinds';
import { limits } from '../../src/content/limits';
import { sectionSchema } from '../../src/content/schemas/sections';
import { fixtureSite, pageFile } from '../support/fixture-site';
import { checked, read } from './support';

const project = resolve(__dirname, '../..');
const manual = read(project, 'docs/editing.md');
const types = sectionSchema.options.map(({ shape }) => shape.type.value).sort();
const typesIn = (sections) => [...new Set(sections.map(({ type }) => type))].sort();
const examples = (language) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(
    (match) => match[1],
  );
const about = { 'content/pages/about.yaml': pageFile('About') };
const isSection = (example) => example.startsWith('- type:');

test('the manual has a heading and a valid example for every section type', () => {
  const sections = examples('yaml').filter(isSection).join('');
  const root = fixtureSite({
    'content/pages/home.yaml': pageFile('Home', `sections:\n${sections}`),
  });
  expect(typesIn(checked(root).records.page[0].sections)).toEqual(types);
  for (const type of types) expect(manual).toContain(`\n### ${type}\n`);
});

const isGroup = (value) => value?.constructor === Object;
const merge = (base, part) =>
  isGroup(base) && isGroup(part)
    ? {
        ...base,
        ...Object.fromEntries(Object.keys(part).map((key) => [key, merge(base[key], part[key])])),
      }
    : part;

test('every other YAML example is valid in the file that it names', () => {
  const base = fixtureSite({
    'content/pages/partners.yaml': '',
    'content/collections.yaml': '',
    'content/authors/research.yaml': '',
  });
  const files = examples('yaml')
    .filter((example) => !isSection(example))
    .map((example) => {
      const [, file] = /^# (content\/\S+)/.exec(example);
      return [file, stringify(merge(parse(read(base, file)), parse(example)))];
    });
  expect(checked(fixtureSite({ ...about, ...Object.fromEntries(files) })).site.name).toBe(
    'Kestrel',
  );
});

test.each(examples('markdown'))('Markdown example %# is a valid post', (example) => {
  const beside = examples('text')
    .join('')
    .match(/^content\/blog\/our-network\/\S+/gm);
  const files = { ...about, ...Object.fromEntries(beside.map((file) => [file, ''])) };
  const root = fixtureSite({ ...files, 'content/blog/our-network/index.md': example });
  expect(checked(root).records.post).toHaveLength(1);
});

test('the manual states every kind and the real limits', () => {
  for (const kind of fixedKinds) {
    const { prefix } = pageKinds[kind];
    expect(manual).toMatch(new RegExp(`^\\| \`${kind}\`.*\`${prefix}NAME`, 'm'));
  }
  const { fileBytes, nesting, aliases, values, slugBytes } = limits;
  const stated = [
    `${fileBytes / 1024 ** 2} MB`,
    `${nesting} levels`,
    aliases,
    values.toLocaleString('en'),
    `${slugBytes} bytes`,
  ];
  for (const limit of stated) expect(manual).toMatch(new RegExp(`\\| ${limit} +\\|`));
});
