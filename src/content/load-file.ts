import { isAbsolute, relative, resolve, sep } from 'node:path';
import { UserError } from '../lib/user-error';
import { resolveAssets } from './checks/assets';
import { createFileFinder } from './read/file-finder';
import { checkMarkup } from './checks/markup';
import { checkReferences } from './checks/references';
import { checkTitles } from './checks/titles';
import { inOrder, isError } from './diagnostics';
import { fixedKinds, pageKinds, singleFiles, type PageKind } from './kinds';
import type { Diagnostic } from './model';
import { codeOf, discover, sharedSchemas, stemOf, syntaxOf } from './read/discover';
import { refuse, type Project } from './read/open';
import { pageInputs, readPage } from './read/page';
import { allShared, readShared, sharedByName, type Shared } from './read/shared-files';
import { fromDisk, type LoadOptions } from './read/site-files';
import { quote, suggest } from './read/suggest';
import { surveyContent } from './survey';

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
    pageInputs(shared),
  );
  resolveAssets(page, createFileFinder(project.root));
  checkMarkup(page);
  checkTitles([page]);
  checkReferences({ files: shared.files, pages: [page] });
  return page.value;
}

/** A translation says little by itself, so it is read with all that it lies over, even as a draft. */
function readTranslation(project: Project, file: string, options: LoadOptions) {
  const survey = surveyContent({ ...options, settings: { ...options.settings, PREVIEW: true } });
  project.diagnostics.push(...survey.diagnostics);
  const readings = [...survey.pages, ...survey.translated.flatMap(allShared)];
  return readings.find(({ source }) => source.file === file)?.value;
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
  const code = file.startsWith('content/') && codeOf(stemOf(file));
  const isTranslation =
    code &&
    readShared(fromDisk({ root, diagnostics: [] }, singles), options).languages.includes(code, 1);
  const isSingle = Object.hasOwn(sharedSchemas, kind);
  if (isSingle && !isTranslation) singles.set(kind, file);

  const project: Project = { root, diagnostics: [] };
  const shared = readShared(fromDisk(project, singles), options);
  const parts = pages(shared.shelves).find((page) => page.file === file)?.parts;
  const record = isTranslation
    ? readTranslation(project, file, options)
    : isSingle
      ? sharedByName(shared).get(kind)?.value
      : readOnePage(project, kind, file, shared, parts);

  // Of the other files, only those that values are drawn from can spoil this one.
  const { site, plans, blog } = shared.files;
  const needed = [site, plans, blog, shared.wording.reading].map(({ source }) => source.file);
  const diagnostics = inOrder(project.diagnostics).filter(
    (one) => one.file === file || (isError(one) && needed.includes(one.file)),
  );
  return diagnostics.some(isError) ? { diagnostics } : { record, diagnostics };
}
