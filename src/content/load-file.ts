import { isAbsolute, relative, resolve, sep } from 'node:path';
import { UserError } from '../lib/user-error';
import { resolveAssets } from './checks/assets';
import { createFileFinder } from './checks/file-finder';
import { checkMarkup } from './checks/markup';
import { checkReferences } from './checks/references';
import { checkTitles } from './checks/titles';
import { inOrder, isError } from './diagnostics';
import { fixedKinds, pageKinds, singleFiles, type PageKind } from './kinds';
import type { Diagnostic } from './model';
import { discover, stemOf, syntaxOf } from './read/discover';
import { refuse, type Project } from './read/open';
import { readPage } from './read/page';
import { readShared, type Shared } from './read/shared-files';
import type { LoadOptions } from './read/site-files';
import { quote, suggest } from './read/suggest';

type SingleFile = keyof typeof singleFiles;

/** What a file can be checked as, besides the name of a collection. */
export const fileKinds = [...fixedKinds, ...Object.keys(singleFiles)];

function readOnePage(
  project: Project,
  asked: string,
  file: string,
  shared: Shared,
  parts?: string[],
) {
  const shelf = shared.shelves.find(({ slug }) => slug === asked);
  const known = [...fileKinds, ...shared.shelves.map(({ slug }) => slug)];
  if (!known.includes(asked))
    throw new UserError(`${quote(asked)} is not a kind of file. ${suggest(asked, known)}`);
  const isArticle = asked === 'page' && syntaxOf(file) === 'markdown';
  const kind = shelf ? 'item' : isArticle ? 'article' : (asked as PageKind);
  const { syntax } = pageKinds[kind];
  if ((syntaxOf(file) ?? syntax) !== syntax) {
    return refuse(
      project,
      file,
      `a ${shelf ? 'page of a collection' : kind} is written as a ${syntax === 'yaml' ? '.yaml' : '.md'} file. Name another kind after --as.`,
    );
  }
  const [name = '', folder = ''] = resolve(project.root, file).split(sep).reverse();
  const stem = stemOf(name);
  const page = readPage(
    project,
    { kind, file, shelf, parts: parts ?? (/^_?index$/i.test(stem) ? [folder, stem] : [stem]) },
    shared,
  );
  resolveAssets(page, createFileFinder(project.root));
  checkMarkup(page);
  checkTitles([page]);
  checkReferences({ files: shared.files, pages: [page] });
  return page.value;
}

/** Reads one file, wherever it lies, as the build would. Links to other content are not followed. */
export function loadFile(
  kind: string,
  path: string,
  options: LoadOptions,
): { record?: unknown; diagnostics: Diagnostic[] } {
  const root = options.root ?? process.cwd();
  const inside = relative(root, resolve(root, path));
  const file = (inside.startsWith('..') || isAbsolute(inside) ? resolve(root, path) : inside)
    .split(sep)
    .join('/');
  const { pages, singles } = discover({ root, diagnostics: [] });
  const isSingle = Object.hasOwn(singleFiles, kind);
  if (isSingle) singles.set(kind, file);

  const project: Project = { root, diagnostics: [] };
  const shared = readShared(project, singles, options);
  const parts = pages(shared.shelves).find((page) => page.file === file)?.parts;
  const record = isSingle
    ? shared.files[kind as SingleFile].value
    : readOnePage(project, kind, file, shared, parts);

  // Of the other files, only those that values are drawn from can spoil this one.
  const { site, plans, blog } = shared.files;
  const needed = [site, plans, blog, shared.wording.reading].map(({ source }) => source.file);
  const diagnostics = inOrder(project.diagnostics).filter(
    (one) => one.file === file || (isError(one) && needed.includes(one.file)),
  );
  return diagnostics.some(isError) ? { diagnostics } : { record, diagnostics };
}
