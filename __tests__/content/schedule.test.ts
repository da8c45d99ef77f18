import { loadFixture } from '../support/fixture-site';

// The fixture's clock shows 13:00 on 1 June 2026 in Chicago, which is 18:00 UTC.
test.each([
  ['2026-06-01', true],
  ['2026-06-01 12:59', true],
  ['2026-06-01 23:30', false],
  ['1 June 2026 at 12:30 am', true],
  ['1 June 2026, 2 pm', false],
  ['2026-06-01T17:30:00Z', true],
  ['2026-06-01T18:30:00Z', false],
  ['2026-06-01 19:00 +0200', true],
  ['2026-06-01T12:00:00-07:00', false],
  ['2026-05-31 23:30', true],
  ['2026-06-02 00:00', false],
])('a post dated %s is published: %s', (date, isPublished) => {
  const { content } = loadFixture({
    'content/blog/a.md': `---\ntitle: Hello\ndate: ${date}\n---\n\nText.\n`,
  });
  expect(content.records.post).toHaveLength(isPublished ? 1 : 0);
});
