// Pages against the floor: the same HTML with no bundles, which is what a site with no framework ships.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './lighthouse';
import { compare, times, workspace } from './measure';
import { served, withPhone } from './served';

function floorOf(folder, path) {
  const copy = join(workspace, 'floor');
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(folder, 'public'), join(copy, 'public'), { recursive: true });
  const file = join(copy, 'public', path, 'index.html');
  const html = readFileSync(file, 'utf8').replace(/<script\b.*?<\/script>/gs, '');
  writeFileSync(file, html.replace('<html', '<html data-js'));
  return copy;
}

/** A floor that laid out the whole page would flatter every comparison. */
const requireSkipping = (address) =>
  withPhone(async (newPage) => {
    const page = await newPage();
    await page.goto(address);
    const footer = page.locator('footer').last();
    if ((await footer.evaluate((each) => getComputedStyle(each).contentVisibility)) !== 'auto')
      throw new Error(`${address} does not skip what is off screen.`);
  });

/** Serves each folder for as long as `work` runs, and gives it their addresses by name. */
function servedAll([next, ...rest], work, urls = {}) {
  if (!next) return work(urls);
  return served(next[1], (url) => servedAll(rest, work, { ...urls, [next[0]]: url }));
}

function row(measure, [ours, other], otherName, limit) {
  const ratio = other ? `: ${times(ours / other)}` : '';
  return {
    measure,
    result: `${Math.round(ours)} ms against ${Math.round(other)} ms for ${otherName}${ratio}`,
    target: limit ? `at most ${limit}×` : '',
    met: limit && ours <= other * limit,
  };
}

/** `earlier` are built checkouts, the last release first. Each counts where it has the page. */
export function benchLoading(runs, { folder, path, name = path }, earlier = []) {
  // By folder, since the package.json of two releases has one version.
  const older = earlier
    .filter((each) => existsSync(join(each, 'public', path)))
    .map((each) => [each, each]);
  const folders = [['page', folder], ['the floor', floorOf(folder, path)], ...older];

  return servedAll(folders, async (urls) => {
    await requireSkipping(urls['the floor'] + path);
    const audits = Object.entries(urls).map(([subject, url]) => [
      subject,
      () => audit(url + path, { onlyCategories: ['performance'] }),
    ]);
    const { page, ...others } = await compare(runs, Object.fromEntries(audits));
    const against = (measure, field, other, limit) =>
      row(`${measure}, ${name}`, [page[field], others[other][field]], other, limit);
    const release = older.filter(([, each]) => each === earlier[0]);
    return [
      against('Main-thread work', 'work', 'the floor', 1.5),
      ...Object.keys(others).map((other) => against('LCP', 'lcp', other, 1)),
      against('Blocking time', 'tbt', 'the floor'),
      ...release.map(([other]) => against('Blocking time', 'tbt', other, 0.75)),
      {
        measure: `Layout shift, ${name}`,
        result: page.cls.toPrecision(2),
        target: 'none',
        met: !page.cls,
      },
    ];
  });
}
