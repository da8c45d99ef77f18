import { plansIn } from '../../content/schemas/plans';
import { allShared } from '../../content/read/shared-files';
import { fold } from '../../content/read/suggest';
import type { Survey } from '../../content/survey';
import type { Setup } from '../../editor/setup';

const listed = <Item>(items: Item[] = [], name: (item: Item) => [string, string]) =>
  items.map(name).map(([value, label]) => ({ value, label }));

/** From content that may have mistakes, so that the editor can be used to mend them. */
export function setupOf(survey: Survey): Setup {
  const { site, blog, forms, plans, library, collections } = survey.files;
  // A page comes before its aliases, so that a link back leads to the page.
  const routes = survey.routes
    .filter(({ file }) => file.startsWith('content/'))
    .toSorted((a, b) => Number(b.path === b.canonical) - Number(a.path === a.canonical));
  const nameOf = (file: string) => fold(file.replace(/^content\/|\.\w+$/g, ''));
  return {
    name: site.value?.name ?? 'Site',
    singles: Object.fromEntries(
      allShared(survey).map(({ source }) => [nameOf(source.file), source.file]),
    ),
    languages: survey.languages,
    collections: survey.shelves.map(({ slug }) => ({
      slug,
      title: collections.value?.[slug]?.title ?? slug,
    })),
    choices: {
      Category: listed(blog.value?.categories, ({ slug, name }) => [slug, name]),
      Form: listed(Object.keys(forms.value ?? {}), (name) => [name, name]),
      Plan: listed(plans.value && plansIn(plans.value), ({ slug, name }) => [slug, name]),
      GuideGroup: listed(library.value?.groups, ({ id, title }) => [id, title]),
    },
    pages: Object.fromEntries(
      [...routes, ...survey.records.doc].map(({ path, file }) => [path, file]),
    ),
  };
}
