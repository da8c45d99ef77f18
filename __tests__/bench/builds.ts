import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { posts } from './generate';
import { compare, seconds, times } from './measure';
import { astro, bareGatsby, CONTENT_CACHE, earlier, ours, oursWith, timed } from './sites';

const EARLIER = 'the earlier version';
/** A check is short, so noise counts for more. */
const CHECK_RUNS = 7;

const check = (site) => () => timed(site.folder, ['src/cli/run.mjs', 'check']);

const firstCheck = (site) => () => {
  rmSync(join(site.folder, CONTENT_CACHE), { force: true });
  return check(site)();
};

const checkAfterEdit = (site) => (run) => {
  appendFileSync(join(site.folder, 'content/blog/post-0.md'), `\nCheck ${run}.\n`);
  return check(site)();
};

function ratio(measure, [one, other], otherName, limit) {
  const value = one.seconds / other.seconds;
  return {
    measure,
    result: `${seconds(one.seconds)} against ${seconds(other.seconds)} for ${otherName}: ${times(value)}`,
    target: `at most ${limit}×`,
    met: value <= limit,
  };
}

const present = (rows) => rows.filter(Boolean);

export async function benchCold(runs, { against }) {
  const [site, bare, old] = [ours(), bareGatsby(posts(3)), against && earlier(against)];
  const same = against && oursWith(against);
  const cold = await compare(runs, {
    site: site.cold,
    bare: bare.cold,
    old: old?.cold,
    same: same?.cold,
  });
  // The second build settles the cache.
  await site.build();
  const warm = await compare(runs, { build: site.build });
  const checks = await compare(CHECK_RUNS, {
    first: firstCheck(site),
    site: check(site),
    old: old && check(old),
  });
  // On their own, since our two sites share one cache.
  const alike = old && (await compare(CHECK_RUNS, { same: check(same), old: check(old) }));
  return present([
    ratio('Cold build', [cold.site, cold.bare], 'bare Gatsby', 2),
    old && ratio('The same build', [cold.site, cold.old], EARLIER, 1.25),
    old &&
      ratio("Cold build of the earlier version's content", [cold.same, cold.old], EARLIER, 1.25),
    {
      measure: 'Cold build, peak memory',
      result: `${Math.round(cold.site.megabytes)} MB`,
      target: 'under 2 GB',
      met: cold.site.megabytes < 2000,
    },
    ratio('Check of the shipped content', [checks.site, warm.build], 'a warm build', 0.2),
    old && ratio('The same check', [checks.site, checks.old], EARLIER, 1),
    old && ratio('The same with an empty cache', [checks.first, checks.old], EARLIER, 1),
    old && ratio("Check of the earlier version's content", [alike.same, alike.old], EARLIER, 1),
  ]);
}

export async function benchRebuild(runs, { against }) {
  const files = posts(1000);
  const [site, bare, old] = [ours(files), bareGatsby(files), against && earlier(against, files)];
  const peer = parseInt(process.versions.node) >= 22 ? astro(files) : undefined;
  // The second build of each settles its cache.
  for (const each of present([site, bare, old, peer])) await each.cold().then(each.build);
  const edit = await compare(runs, {
    site: site.edit,
    bare: bare.edit,
    old: old?.edit,
    astro: peer?.edit,
  });
  const checks = await compare(CHECK_RUNS, {
    first: firstCheck(site),
    site: checkAfterEdit(site),
    old: old && checkAfterEdit(old),
  });
  return present([
    ratio('Rebuild after one edit, 1,000 posts', [edit.site, edit.bare], 'bare Gatsby', 1.15),
    old && ratio('The same rebuild', [edit.site, edit.old], EARLIER, 1.25),
    peer
      ? ratio('The same rebuild', [edit.site, edit.astro], 'Astro', 1)
      : { measure: 'The same rebuild', result: 'Astro needs Node 22', target: 'at most 1×' },
    ratio('Check after one edit, 1,000 posts', [checks.site, edit.site], 'a warm build', 0.5),
    old && ratio('The same check', [checks.site, checks.old], EARLIER, 0.5),
    old && ratio('The same with an empty cache', [checks.first, checks.old], EARLIER, 0.5),
  ]);
}
