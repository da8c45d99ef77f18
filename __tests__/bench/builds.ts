import { posts } from './generate';
import { medians, seconds, sideBySide, times } from './measure';
import { astro, bareGatsby, ours, timed } from './sites';

const check = (site) => () => timed(site.folder, ['src/cli/run.mjs', 'check']);

async function compare(runs, subjects) {
  const samples = await sideBySide(runs, subjects);
  return Object.fromEntries(Object.entries(samples).map(([name, each]) => [name, medians(each)]));
}

function ratio(measure, [one, other], otherName, limit) {
  const value = one.seconds / other.seconds;
  return {
    measure,
    result: `${seconds(one.seconds)} against ${seconds(other.seconds)} for ${otherName}: ${times(value)}`,
    target: `at most ${limit}×`,
    met: value <= limit,
  };
}

export async function benchCold(runs) {
  const [site, bare] = [ours(), bareGatsby(posts(3))];
  const cold = await compare(runs, { site: site.cold, bare: bare.cold });
  // The second build settles the cache.
  await site.build();
  const warm = await compare(runs, { build: site.build, check: check(site) });
  return [
    ratio('Cold build', [cold.site, cold.bare], 'bare Gatsby', 2),
    {
      measure: 'Cold build, peak memory',
      result: `${Math.round(cold.site.megabytes)} MB`,
      target: 'under 2 GB',
      met: cold.site.megabytes < 2000,
    },
    ratio('Check of the shipped content', [warm.check, warm.build], 'a warm build', 0.2),
  ];
}

export async function benchRebuild(runs) {
  const files = posts(1000);
  const [site, bare, peer] = [ours(files), bareGatsby(files), astro(files)];
  // The second build of each settles its cache.
  for (const each of [site, bare, peer]) await each.cold().then(each.build);
  const edit = await compare(runs, {
    site: site.edit,
    bare: bare.edit,
    astro: peer.edit,
    check: check(site),
  });
  return [
    ratio('Rebuild after one edit, 1,000 posts', [edit.site, edit.bare], 'bare Gatsby', 1.3),
    ratio('The same rebuild', [edit.site, edit.astro], 'Astro', 1),
    ratio('Check of 1,000 posts', [edit.check, edit.site], 'a warm build', 0.5),
  ];
}
