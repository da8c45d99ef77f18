import { checkLaunch } from '../../src/content/checks/launch';
import { loadFixture, pageFile, shippedWith, siteFile } from '../support/fixture-site';

const live = {
  GATSBY_SUPABASE_URL: 'https://db.acme.test',
  GATSBY_SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_1',
  GATSBY_STRIPE_BUY_BUTTON_ID: 'buy_btn_1',
  GATSBY_STRIPE_PUBLISHABLE_KEY: 'pk_live_1',
};
const readySite = (values = {}) =>
  siteFile({ 'security.expires': '2027-01-01', ...values }).replace(
    /(?<!old)\.example\b/g,
    '.test',
  );
const plans = (day) => shippedWith('plans.yaml', { 'trial.validThrough': day });
const ready = {
  'content/site.yaml': readySite(),
  'content/plans.yaml': plans('2026-06-01'),
  'content/statistics.yaml': '',
};
const section = (fields) => pageFile('A', `sections: [{ heading: H, ${fields} }]`);

const blockers = (files, settings = live) =>
  loadFixture(
    { ...ready, ...files },
    { settings, check: (survey) => checkLaunch(survey, settings) },
  ).problems;

test('a finished site has no blockers, whatever its drafts hold', () => {
  expect(blockers({ 'content/pages/a.yaml': pageFile('A', 'draft: true\nsample: true') })).toEqual(
    [],
  );
});

test("the dashboard's counters need no source", () => {
  const counters = section('type: stats, items: { value: 0, label: Active scans }');
  expect(blockers({ 'content/pages/dashboard.yaml': `template: dashboard\n${counters}` })).toEqual(
    [],
  );
});

test.each([
  ['site.yaml', readySite({ appUrl: 'https://old.example' }), 'example address'],
  ['site.yaml', readySite({ 'security.expires': '2026-05-31' }), 'has passed'],
  ['plans.yaml', plans('2026-05-31'), 'has passed'],
  [
    'statistics.yaml',
    '- { id: a, value: 5, label: x }\n- { id: b, value: 6, label: y, source: https://a.test }',
    'no source',
  ],
  ['pages/a.yaml', section('type: hero, statistic: { value: 5, label: x }'), 'no source'],
  [
    'pages/a.yaml',
    section('type: steps, items: { title: T, text: x, due: 2025-01-01 }'),
    'has passed',
  ],
  [
    'pages/a.yaml',
    section('type: testimonials, items: { quote: Q, role: R, company: C, sample: yes }'),
    'sample content',
  ],
  [
    'pages/a.md',
    '---\ntitle: A\n---\n`scan.example` [Mail](mailto:a@b.example)',
    'example address',
  ],
  ['legal/terms.md', '---\ntitle: Terms\nupdated: 2025-05-31\n---', 'more than a year'],
])('%s blocks the launch (%#)', (file, text, cause) => {
  expect(blockers({ [`content/${file}`]: text })).toEqual([
    expect.stringMatching(`^content/${file}:.*error: .*${cause}`),
  ]);
});

test('demo mode blocks the launch', () => {
  expect(blockers({}, {})).toEqual(
    ['no back end', 'pageviews', 'no Stripe keys'].map((cause) => expect.stringContaining(cause)),
  );
  expect(blockers({}, { GATSBY_ANALYTICS_URL: 'off' })).toHaveLength(2);
});
