import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { posts } from './generate';
import { CHECK_RUNS, compare, seconds, times } from './measure';
import { astro, bareGatsby, earlier, ours, oursWith } from './sites';

const EARLIER = 'the earlier version';

const checkAfterEdit = (site) => (run) => {
  appendFileSync(join(site.folder, 'content/blog/post-0.md'), `\nCheck ${run}.\n`);
  return site.check();
};

/** A cold build and the next, or the next two. */
const inARow = (site, count) => async () => {
  const { seconds: first, megabytes } = await site.cold();
  const second = (await site.build()).seconds;
  const third = count > 2 ? (await site.build()).seconds : 0;
  return { first, second, third, both: first + second, megabytes };
};

function ratio(measure, [one, other], otherName, limit) {
  return {
    measure,
    result: `${seconds(one)} against ${seconds(other)} for ${otherName}: ${times(one / other)}`,
    target: limit ? `at most ${limit}×` : '',
    met: limit && one / other <= limit,
  };
}

const present = (rows) => rows.filter(Boolean);

export async function benchCold(runs, { against }) {
  const shipped = ours();
  const { bare, same, old, site } = await compare(runs, {
    bare: bareGatsby(posts(3)).cold,
    same: against && inARow(oursWith(against), 2),
    old: against && inARow(earlier(against), 2),
    site: inARow(shipped, 3),
  });
  const { check } = await compare(CHECK_RUNS, { check: shipped.check });
  return present([
    ratio('Cold build', [site.first, bare.seconds], 'bare Gatsby', 2),
    ratio('The second build', [site.second, site.third], 'the third', 1.2),
    old && ratio('First two builds of the earlier content', [same.both, old.both], EARLIER, 0.9),
    old && ratio('The first of them', [same.first, old.first], EARLIER),
    {
      measure: 'Cold build, peak memory',
      result: `${Math.round(site.megabytes)} MB`,
      target: 'under 2 GB',
      met: site.megabytes < 2000,
    },
    ratio('Check of the shipped content', [check.seconds, site.third], 'a warm build', 0.2),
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
  const { check } = await compare(CHECK_RUNS, { check: checkAfterEdit(site) });
  const over = (other) => [edit.site.seconds, other.seconds];
  return present([
    ratio('Rebuild after one edit, 1,000 posts', over(edit.bare), 'bare Gatsby', 1.25),
    old && ratio('The same rebuild', over(edit.old), EARLIER),
    peer
      ? ratio('The same rebuild', over(edit.astro), 'Astro')
      : { measure: 'The same rebuild', result: 'Astro needs Node 22', target: '' },
    ratio('Check after that edit', [check.seconds, edit.site.seconds], 'the rebuild', 0.5),
  ]);
}
