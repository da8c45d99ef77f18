import { isAbsolute, relative, resolve, sep } from 'node:path';
import { resolveAssets } from './checks/assets';
import { createFileFinder } from './checks/file-finder';
import { checkMarkup } from './checks/markup';
import { checkReferences } from './checks/references';
import { checkTitles } from './checks/titles';
import { inOrder, isError } from './diagnostics';
import { pageKinds, singleFiles, type PageKind } from './kinds';
import type { Diagnostic } from './model';
import { discover, stemOf, syntaxOf } from './read/discover';
import { refuse, type Project } from './read/open';
import { readPage } from './read/page';
import { readShared, type Shared } from './read/shared-files';
import type { LoadOptions } from './read/site-files';

export type FileKind = PageKind | keyof typeof singleFiles;
export const fileKinds = [...Object.keys(pageKinds), ...Object.keys(singleFiles)] as FileKind[];

const isPageKind = (kind: FileKind): kind is PageKind => kind in pageKinds;

function readOnePage(
  project: Project,
  asked: PageKind,
  file: string,
  shared: Shared,
  parts?: string[],
) {
  const kind = asked === 'page' && syntaxOf(file) === 'markdown' ? 'article' : asked;
  const { syntax } = pageKinds[kind];
  if ((syntaxOf(file) ?? syntax) !== syntax) {
    return refuse(
      project,
      file,
      `a ${kind} is written as a ${syntax === 'yaml' ? '.yaml' : '.md'} file. Name another kind after --as.`,
    );
  }
  const [name = '', folder = ''] = resolve(project.root, file).split(sep).reverse();
  const stem = stemOf(name);
  const page = readPage(
    project,
    { kind, file, parts: parts ?? (/^_?index$/i.test(stem) ? [folder, stem] : [stem]) },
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
  kind: FileKind,
  path: string,
  options: LoadOptions,
): { record?: unknown; diagnostics: Diagnostic[] } {
  const root = options.root ?? process.cwd();
  const inside = relative(root, resolve(root, path));
  const file = (inside.startsWith('..') || isAbsolute(inside) ? resolve(root, path) : inside)
    .split(sep)
    .join('/');
  const { pages, singles } = discover({ root, diagnostics: [] });
  if (!isPageKind(kind)) singles.set(kind, file);

  const project: Project = { root, diagnostics: [] };
  const shared = readShared(project, singles, options);
  const parts = pages.find((page) => page.file === file)?.parts;
  const record = isPageKind(kind)
    ? readOnePage(project, kind, file, shared, parts)
    : shared.files[kind].value;

  // Of the other files, only those that values are drawn from can spoil this one.
  const { site, plans, blog } = shared.files;
  const needed = [site, plans, blog, shared.wording.reading].map(({ source }) => source.file);
  const diagnostics = inOrder(project.diagnostics).filter(
    (one) => one.file === file || (isError(one) && needed.includes(one.file)),
  );
  return diagnostics.some(isError) ? { diagnostics } : { record, diagnostics };
}
