import { loadFixture, pageFile, postFile, shippedWith, siteFile } from '../support/fixture-site';

const problems = (files) =>
  loadFixture(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`content/${path}`, text])),
  ).problems;
const author = { 'authors/research-team.yaml': 'name: Research\nbio: They test.\n' };

test.each([
  ['site.yaml', `${siteFile()}oops: 1\n`],
  ['blog.yaml', 'oops: 1\n'],
])('a mistake in %s is the only message, though posts take their author from it', (file, text) => {
  const files = { ...author, 'blog.yaml': '', 'blog/a.md': postFile(), [file]: text };
  expect(problems(files)).toEqual([expect.stringContaining('there is no field "oops"')]);
});

test('the start of an author’s name is taken for a slip', () => {
  const files = {
    'authors/red-team.yaml': 'name: Testers\nbio: They test.\n',
    'blog/a.md': postFile('author: red'),
  };
  expect(problems(files)).toEqual([expect.stringContaining('Did you mean "red-team"?')]);
});

test('the file that is suggested for a picture keeps its folder', () => {
  const page = pageFile(
    'A',
    'sections: [{ type: hero, heading: A, image: img/hero.png, imageAlt: B }]',
  );
  expect(problems({ 'pages/a.yaml': page, 'pages/img/hero.jpg': '' })).toEqual([
    expect.stringContaining('Did you mean "img/hero.jpg"?'),
  ]);
});

test.each([
  [{ 'light.price': 49.5, 'light.yearlyPrice': 1495 }, 'warning: a year costs more than twelve'],
  [{ 'light.price': '£19', 'light.yearlyPrice': 190 }, 'error: "£19" is not a number'],
])('%j has one message', (values, message) => {
  expect(problems({ 'plans.yaml': shippedWith('plans.yaml', values) })).toEqual([
    expect.stringContaining(message),
  ]);
});

test('curly quotes around a comma are not taken for YAML’s', () => {
  const post = (tags) => problems({ 'blog/a.md': postFile(`tags: ${tags}`) });
  expect(post('[one, “two, three”]')).toEqual([expect.stringContaining('warning: curly quotes')]);
  expect(post('[“one”, “two”, "“three, four”"]')).toEqual([]);
});

test('a translation whose name is a slip for a page names that page', () => {
  const files = {
    'site.yaml': `${siteFile()}languages: [en, fr]\n`,
    'pages/spring.yaml': pageFile('Spring'),
    'pages/Spring.fr.yaml': 'title: Printemps\n',
  };
  expect(problems(files)).toContainEqual(expect.stringContaining('If it translates spring.yaml'));
});
