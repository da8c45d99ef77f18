import fc from 'fast-check';
import { loadFixture, pageFile, postFile } from './fixture-site';
import { hostile } from './hostile';

export const SITE = 'https://www.acme.test/site';

/** A fixture site under a sub-path, with a blog listing and one post. */
export function siteWith(files = {}, settings = {}) {
  const { content, problems } = loadFixture(
    {
      'content/pages/blog.yaml': pageFile('Blog', 'template: blog'),
      'content/blog/hello.md': postFile(),
      ...files,
    },
    { settings: { SITE_URL: SITE, ...settings } },
  );
  if (!content) throw new Error(problems.join('\n'));
  return { ...content, asset: () => undefined };
}

/** The site with these posts in place of its own. Each is the first post with some fields changed. */
export function withPosts(site, changes) {
  const [model] = site.records.post;
  const route = site.routes.find(({ path }) => path === model.path);
  const post = changes.map((fields, index) => ({
    ...model,
    file: `content/blog/${index}.md`,
    path: `/blog/${index}/`,
    ...fields,
  }));
  const routes = post.map(({ file, path, title, excerpt: description }) => ({
    ...route,
    ...{ file, path, canonical: path, title, description },
  }));
  return {
    ...site,
    records: { ...site.records, post },
    routes: [...routes, ...site.routes.filter((other) => other !== route)],
  };
}

const traps = ['</script>', '<!--', ']]>', '&amp;', '&', '"', "'", '\\', '*', '[a](b)', '`', '$&'];
const fragment = fc.oneof(
  fc.constantFrom(...traps, ' اختبار', ' 🚀', ' word'),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 3 }),
);
const title = fc
  .array(fragment, { minLength: 1, maxLength: 10 })
  .map((parts) => parts.join('').replace(/\s+/g, ' ').trim())
  .filter(Boolean);

/** Checks something for the hostile title, and for many that are generated from markup and Unicode. */
export const forAnyTitle = (check, numRuns = 60) =>
  fc.assert(
    fc.property(title, (text) => void check(text)),
    { seed: 9116, numRuns, examples: [[hostile.title]] },
  );
