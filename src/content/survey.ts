import { resolveAssets } from './checks/assets';
import { createFileFinder, type FileFinder } from './checks/file-finder';
import { checkMarkup } from './checks/markup';
import type { Content, Diagnostic, PageRecord, Route } from './model';
import { groupRecords, reasonHeldBack } from './publish';
import { codedPages } from './read/coded-pages';
import { discover } from './read/discover';
import { readPage, type Page } from './read/page';
import { readShared, type Shared } from './read/shared-files';
import type { LoadOptions } from './read/site-files';
import { buildRoutes } from './routes';

/** All of `content/` as far as it can be read, with the positions that checks report at. */
export interface Survey extends Shared {
  root: string;
  diagnostics: Diagnostic[];
  findFile: FileFinder;
  preview: boolean;
  pages: Page[];
  /** By file, why a page is not on the public site. A preview shows it all the same. */
  unpublished: Map<string, string>;
  /** What this build shows. */
  records: Content['records'];
  routes: Route[];
  /** The routes once every draft and scheduled post is out. */
  eventualRoutes: Route[];
}

export function surveyContent(options: LoadOptions): Survey {
  const project = { root: options.root ?? process.cwd(), diagnostics: [] };
  const preview = options.settings.PREVIEW;
  const found = discover(project);
  const shared = readShared(project, found.singles, options);
  const findFile = createFileFinder(project.root);
  const pages = found.pages(shared.shelves).map((file) => readPage(project, file, shared));
  for (const page of pages) {
    resolveAssets(page, findFile);
    checkMarkup(page);
  }

  const all = pages.flatMap(({ value }) => value ?? []);
  const unpublished = new Map<string, string>();
  for (const page of pages) {
    const reason = reasonHeldBack(page, shared, options.now);
    if (reason) unpublished.set(page.source.file, reason);
  }

  const { redirects, common, blog, collections } = shared.files;
  const coded = codedPages(project.root);
  const arrange = (shown: PageRecord[]) => {
    const records = groupRecords(shown);
    const files = {
      redirects: redirects.source.file,
      common: common.source.file,
      blog: blog.source.file,
      collections: collections.source.file,
    };
    const shell = shared.wording.shell.value;
    return {
      records,
      routes: buildRoutes({
        records,
        redirects: redirects.value,
        common: common.value,
        blog: blog.value,
        collections: collections.value,
        reading: shared.wording.reading.value,
        shell,
        files,
        coded,
        preview,
      }),
    };
  };
  const eventual = arrange(all);
  const current = preview ? eventual : arrange(all.filter(({ file }) => !unpublished.has(file)));
  return {
    ...shared,
    ...current,
    ...project,
    findFile,
    preview,
    pages,
    unpublished,
    eventualRoutes: eventual.routes,
  };
}
