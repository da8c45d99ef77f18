import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A post whose words would break any output that failed to escape them. */
export const hostile = {
  title: `</script><b>"Zq" & 'R&amp;D' ]]> ]]> $& اختبار الاختراق 🚀`,
  excerpt: '<!-- <script> is text here, and so are "quotes" & ampersands.',
  path: '/blog/اختبار-zq/',
};

/** It is dated two days ago, so that it is published in every time zone and recent enough for the feed. */
export function addHostilePost(project) {
  const { title, excerpt, path } = hostile;
  const date = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
  const fields = Object.entries({ title, excerpt, date, slug: path.split('/')[2] }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  const text = ['---', ...fields, '---', '', 'An ordinary paragraph.', ''].join('\n');
  writeFileSync(join(project, 'content/blog/hostile-title.md'), text);
}
