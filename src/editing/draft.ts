import { pageKinds, type PageKind } from '../content/kinds';
import { placeholderPattern } from '../content/read/placeholders';
import { fold, quote, suggest } from '../content/read/suggest';
import type { Survey } from '../content/survey';
import { UserError } from '../lib/user-error';
import { ContentError, inspect, type EditOptions } from './inspect';
import { addressByName, ownersOf, slugFor } from './naming';
import { singleLine, toYaml } from './text';
import { allOrNothing } from './transaction';

export const kinds = Object.keys(pageKinds) as PageKind[];

const landing = (heading: string) => ({
  description: 'Replace this with one or two sentences for search results.',
  sections: [{ type: 'hero', heading, text: 'Replace this with an introduction.' }],
});
const place = (name: string) => ({ name, ...landing(name) });

/** What each kind needs beyond its title. */
const starters: Record<PageKind, (name: string, survey: Survey) => object> = {
  page: landing,
  country: place,
  city: place,
  industry: place,
  article: () => ({}),
  post: (_, { today, files }) => ({
    date: today,
    category: files.blog.value?.defaultCategory,
    tags: [],
  }),
  guide: (_, { files }) => ({ group: files.library.value?.groups[0]?.id, level: 'Beginner' }),
  'case-study': () => ({ industry: 'Replace this with the industry', results: [] }),
  resource: () => ({ type: 'Guide' }),
  doc: () => ({}),
  legal: (_, { today }) => ({ updated: today }),
};

const body = `Replace this first paragraph, which also serves as the summary.

## A heading

Write the rest in Markdown.
`;

function parseKind(typed: string) {
  const kind = kinds.find((one) => [one, pageKinds[one].folder].map(fold).includes(fold(typed)));
  if (!kind) throw new UserError(`${quote(typed)} is not a kind of page. ${suggest(typed, kinds)}`);
  return kind;
}

/** Writes a draft that passes the check, or nothing. Mistakes in other files do not stop it. */
export function startDraft(typedKind: string, typedName: string, options: EditOptions) {
  const kind = parseKind(typedKind);
  const title = singleLine(typedName);
  const { survey, errors: earlier } = inspect(options);
  const shown = title.replace(
    placeholderPattern,
    (whole, name: string) => survey.vocabulary.lookup(name, () => undefined) ?? whole,
  );
  const slug = slugFor(shown, kind);
  if (!slug)
    throw new UserError(
      `${quote(title)} has no letter or digit to make an address from. Add some.`,
    );

  const { folder, syntax, prefix } = pageKinds[kind];
  const byName = addressByName(kind, slug);
  // A post's name that starts with a date would lose it from the address.
  const ownSlug = byName.slug === slug ? undefined : slug;
  const path = ownSlug ? `${prefix}${slug}/` : byName.path;
  const owner = ownersOf(survey)(path);
  if (owner) throw new UserError(`The address ${path} is taken by ${owner}. Choose another name.`);

  const file = `content/${folder}/${slug}.${syntax === 'yaml' ? 'yaml' : 'md'}`;
  const fields = toYaml({ title, slug: ownSlug, draft: true, ...starters[kind](title, survey) });
  allOrNothing(options.root, (files) => {
    files.create(file, syntax === 'yaml' ? fields : `---\n${fields}---\n\n${body}`);
    const errors = inspect(options).errors.filter((error) => error.file === file);
    if (errors.length > 0)
      throw new ContentError('The draft would not be valid, so it was not made.', [
        ...earlier,
        ...errors,
      ]);
  });
  return { kind, file, path };
}
