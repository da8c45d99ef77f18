import { parseAddress } from '../../content/read/addresses';
import type { Survey } from '../../content/survey';
import { editBytes } from '../bytes';
import { inspectSound, refuseErrors, type EditOptions } from '../inspect';
import { ownersOf } from '../naming';
import { addRedirects, type Redirect } from '../redirects';
import { allOrNothing } from '../transaction';
import type { Entry } from './entry';
import type { OldSite } from './old-site';
import { permalinksOf } from './permalinks';

/** The redirects that would keep the old addresses working, and why any other cannot have one. */
export function planRedirects(entries: Entry[], site: OldSite, survey: Survey) {
  const ownerOf = ownersOf(survey);
  const leadsTo = new Map([
    ...(survey.files.redirects.value ?? []).map(
      ({ from, to }) => [from.toLowerCase(), to] as const,
    ),
    ...entries.map(({ path }) => [path, path] as const),
  ]);
  const plan = { wanted: [] as Redirect[], refused: [] as string[], unknown: 0 };

  // A public redirect may not lead to a page that is not public.
  for (const entry of entries.filter(({ isPublic }) => isPublic)) {
    const { own, aliases } = permalinksOf(entry, site);
    if (!own) plan.unknown++;
    for (const from of own ? [own, ...aliases] : aliases) {
      const { value = '', problem } = parseAddress(from);
      const key = value.toLowerCase();
      if (leadsTo.get(key) === entry.path) continue;
      const owner = leadsTo.get(key) ?? ownerOf(key);
      if (problem || owner) {
        plan.refused.push(`${from} of ${entry.post.file}: ${problem ?? `it is taken by ${owner}`}`);
        continue;
      }
      leadsTo.set(key, entry.path);
      plan.wanted.push({ from, to: entry.path });
    }
  }
  return plan;
}

/** Adds them all, or changes nothing. Returns the file that holds them. */
export function writeRedirects(redirects: Redirect[], options: EditOptions) {
  const { source } = inspectSound(options).files.redirects;
  allOrNothing(options, (files) => {
    files.change(source.file, (bytes) =>
      editBytes(bytes, source, [addRedirects(source.text, redirects)]),
    );
    refuseErrors(options, 'The redirects would break the site, so none was added.');
  });
  return source.file;
}
