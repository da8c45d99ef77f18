import { singleFiles } from '../../src/content/kinds';
import { wordingSchemas } from '../../src/content/schemas/wording';
import { llmsText } from '../../src/publish/llms';
import { securityText } from '../../src/publish/policies';
import { loadFixture, pageFile, postFile } from '../support/fixture-site';
import { answering, entryOf, formsOf, websiteOf } from '../support/nodes';

const site = 'name: Acme Tools\ndescription: We make tools.\nurl: https://www.acme.test\n';
const shared = [
  ...Object.keys(singleFiles),
  ...Object.keys(wordingSchemas).map((name) => `wording/${name}`),
].map((name) => `content/${name}.yaml`);

const smallest = (files = {}, others = null, options = {}) =>
  loadFixture(
    {
      ...Object.fromEntries(shared.map((file) => [file, others])),
      'content/site.yaml': site,
      ...files,
    },
    options,
  );
const home = (fields) => ({ 'content/pages/home.yaml': pageFile('Home', fields) });
const linking = (href) =>
  home(`sections: [{ type: hero, heading: Hi, actions: [{ label: Go, href: "${href}" }] }]`);
const form = `hello:
  fields: [{ name: email, label: Email, type: email, required: true }]
  submit: Send
  success: Sent.
`;

test.each([
  ['absent', null],
  ['empty', ''],
  ['only a note', '# Nothing yet.\n'],
])('three lines and a page are a site, when every other shared file is %s', (_, others) => {
  const { content, problems } = smallest({}, others);
  expect(problems).toEqual([]);
  expect(websiteOf(content)).toMatchObject({
    slug: 'acme-tools',
    appUrl: undefined,
    loginUrl: undefined,
    plans: [],
    wording: { shell: { home: 'Home' }, forms: { failures: { offline: expect.any(String) } } },
  });
});

test('site.yaml is the one file that must exist', () =>
  expect(smallest({ 'content/site.yaml': null }).problems).toEqual([
    expect.stringMatching(/^content\/site.yaml:1:1: error: this does not exist/),
  ]));

test('no default label speaks of the sample product, and a file may replace just one', () => {
  const { wording } = smallest({ 'content/wording/shell.yaml': 'home: Start\n' }).content;
  expect(wording.shell).toMatchObject({ home: 'Start', menu: 'Menu' });
  expect(Object.values(wording).flatMap(Object.values).join()).not.toMatch(
    /nightjar|security|token|\bCLI\b|\bAI\b|\{\{/i,
  );
});

test.each(['', 'appUrl:\n', 'appUrl: ~\n'])('a link to an app that is not there: %j', (line) =>
  expect(
    smallest({ 'content/site.yaml': site + line, ...linking('{{site.loginUrl}}') }).problems,
  ).toEqual([expect.stringMatching(/^content\/pages\/home.yaml:3:\d+: error: .*Add "appUrl"/)]),
);

test('a setting alone gives the site an app', () => {
  const settings = { GATSBY_WEB_APP_URL: 'https://app.acme.test/' };
  expect(smallest({}, null, { settings }).content.site.loginUrl).toBe(
    'https://app.acme.test/login',
  );
});

test.each([
  [linking('/{{plans.pro.name}}'), /home.yaml:3:\d+: error: there is no placeholder/],
  [linking('/downloads/cli-guide.md'), /home.yaml:3:\d+: error: .* leads nowhere/],
  [linking('/.well-known/security.txt'), /home.yaml:3:\d+: error: .* leads nowhere/],
  [home('template: dashboard'), /home.yaml:3:11: error: a dashboard page leads to the app/],
  [
    home('sections: [{ type: pricing, heading: Plans }]'),
    /home.yaml:3:\d+: error: this shows plans/,
  ],
  [home('sections: [{ type: form, heading: Ask, form: hello }]'), /home.yaml:3:\d+: .*not a form/],
  [{ 'content/blog/a.md': postFile('category: News') }, /a.md:4:11: error: .*not a category/],
  [{ 'content/forms.yaml': form }, /forms.yaml:2:3: error: .*Add "mailTo"/],
  [
    { 'content/site.yaml': `${site}security: { policy: /, expires: 2027-01-01 }` },
    /site.yaml:4:11: error: security.txt needs a contact/,
  ],
])('using what is absent is explained by file and line: %#', (files, message) =>
  expect(smallest(files).problems).toEqual([expect.stringMatching(message)]),
);

test('a form falls back on the only mail address', () => {
  const { content } = smallest({
    'content/site.yaml': `${site}email: { hello: hello@acme.test }`,
    'content/forms.yaml': form,
  });
  expect(formsOf(content).hello.mailTo).toBe('hello@acme.test');
});

test('a post needs no category, and is signed with the name of the site', () => {
  const { content } = smallest({ 'content/blog/a.md': postFile('tags: [saws]') });
  expect(entryOf(content, content.records.post[0])).toMatchObject({
    author: 'Acme Tools',
    topicLinks: [{ label: 'saws', href: '/blog/tag/saws/' }],
  });
});

test('no security.txt is written, and llms.txt holds only what the owner wrote', async () => {
  const ask = answering(smallest().content, { allEntry: [] });
  expect(await securityText(ask)).toBeUndefined();
  expect(await llmsText(ask)).toBe('# Acme Tools\n\n> We make tools.\n');
});
