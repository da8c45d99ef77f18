import { posts } from './generate';
import { CHECK_RUNS, compare, seconds, times } from './measure';
import { ours } from './sites';

const POSTS = 1000;
/** Those of the shipped site. */
const LANGUAGES = ['de', 'fr', 'pt-br', 'ar'];

/** Each with a title and a text of its own, so that it shares no card and no Markdown. */
const translationsOf = (files) =>
  Object.entries(files).flatMap(([path, text]) =>
    LANGUAGES.map((language) => [
      path.replace(/md$/, `${language}.md`),
      text.replace(/^date: .*\n/m, '').replace(/^title:|^## /gm, `$& ${language} `),
    ]),
  );

async function sample(files) {
  const site = ours(files);
  const build = await site.cold();
  return { build, ...(await compare(CHECK_RUNS, { check: site.check })) };
}

/** One cold build of the posts in one language, and one in five. */
export async function benchLanguages() {
  const files = posts(POSTS);
  const one = await sample(files);
  const five = await sample({ ...files, ...Object.fromEntries(translationsOf(files)) });
  const span = `${POSTS} posts in 1 and 5 languages`;
  const { megabytes } = five.build;
  return [
    ...['build', 'check'].map((step) => {
      const factor = five[step].seconds / one[step].seconds;
      const result = `${seconds(one[step].seconds)} to ${seconds(five[step].seconds)}: ${times(factor)}`;
      return { measure: `${span}, ${step}`, result, target: 'at most 5×', met: factor <= 5 };
    }),
    {
      measure: `${span}, peak memory`,
      result: `${Math.round(megabytes)} MB`,
      target: 'under 2 GB',
      met: megabytes < 2000,
    },
  ];
}
