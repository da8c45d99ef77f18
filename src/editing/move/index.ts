import type { Page } from '../../content/read/page';
import type { Edit } from '../../content/read/rewrite';
import { allShared } from '../../content/read/shared-files';
import type { Source } from '../../content/read/source';
import type { Survey } from '../../content/survey';
import { UserError } from '../../lib/user-error';
import { ContentError, inspect, inspectSound, type EditOptions } from '../inspect';
import { ownersOf } from '../naming';
import { allOrNothing } from '../transaction';
import { findDestination, findPage } from './addresses';
import { editBytes } from './bytes';
import { editAddress, editAssets, editLinks } from './links';
import { addRedirects, redirectBetween, removeRedirect } from './redirects';
import { relocate } from './relocate';

type Change = [Source, Edit[]];

/** Frees the new address where the page itself holds it, and keeps the old one working. */
function handOver(page: Page, to: string, typedTo: string, survey: Survey) {
  const alias = page.fields.find(({ format, value }) => format === 'address' && value === to);
  if (alias) {
    const swap: Change = [page.source, editAddress(page, alias.offset, page.path, survey)];
    return { changes: [swap], oldAddress: 'alias' as const };
  }
  const { source } = survey.files.redirects;
  const back = redirectBetween(to, page.path, survey);
  const owner = back === undefined && ownersOf(survey)(to);
  if (owner)
    throw new UserError(
      `The address ${to} is taken by ${owner}. Choose another, or free it first.`,
    );

  // A public redirect may not lead to a page that is not public.
  const isPublic = !survey.unpublished.has(page.source.file);
  const edits = [
    ...(back === undefined ? [] : removeRedirect(source.text, back)),
    ...(isPublic ? [addRedirects(source.text, [{ from: page.path, to: typedTo }])] : []),
  ];
  const change: Change = [source, edits];
  return { changes: [change], oldAddress: isPublic ? ('redirect' as const) : ('unused' as const) };
}

/** Gives a page a new address, or changes nothing. */
export function movePage(typedFrom: string, typedTo: string, options: EditOptions) {
  const survey = inspectSound(options);
  const page = findPage(typedFrom, survey);
  const destination = findDestination(typedTo, page, survey);
  const [from, to] = [page.path, destination.path];
  if (from === to) throw new UserError(`The page is at ${to} already.`);

  const place = relocate(page, destination, survey);
  // If the new slug holds a placeholder, the redirect must follow it too.
  const target = `${to.slice(0, -destination.slug.length - 1)}${place.edits.find(({ start, end }) => end > start)?.text ?? destination.slug}/`;
  const { changes, oldAddress } = handOver(page, to, target, survey);
  const links = [...survey.pages, ...allShared(survey)]
    .map((reading): Change => [reading.source, editLinks(reading, from, to, survey)])
    .filter(([, edits]) => edits.length > 0);
  const assets = survey.pages.map((one): Change => [one.source, editAssets(one, place.moved)]);

  const bySource = new Map<Source, Edit[]>([[page.source, place.edits]]);
  for (const [source, edits] of [...changes, ...links, ...assets]) {
    bySource.set(source, [...(bySource.get(source) ?? []), ...edits]);
  }
  const edited = [...bySource].filter(([, edits]) => edits.length > 0);
  const file = place.moved(page.source.file);

  allOrNothing(options, (files) => {
    for (const [source, edits] of edited)
      files.change(source.file, (bytes) => editBytes(bytes, source, edits));
    if (place.from !== place.to) files.rename(place.from, place.to);
    const { survey: after, errors } = inspect(options);
    if (
      errors.length > 0 ||
      !after.pages.some(({ path, source }) => path === to && source.file === file)
    ) {
      throw new ContentError(`The page would not work at ${to}, so nothing was changed.`, errors);
    }
  });
  return {
    from,
    to,
    oldAddress,
    renamed: place.from === place.to ? undefined : { from: place.from, to: place.to },
    changed: edited.map(([source]) => place.moved(source.file)).sort(),
    pagesBelow: survey.pages.filter(({ path }) => path !== from && path.startsWith(from)).length,
  };
}
