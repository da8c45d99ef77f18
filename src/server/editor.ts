import type { RequestListener } from 'node:http';
import { basename, join, resolve } from 'node:path';
import send from 'send';
import { isInside } from '../content/read/file-finder';
import type { LoadOptions } from '../content/load';
import { bytesToText } from '../content/read/decode';
import { syntaxOf } from '../content/read/discover';
import { readBytes } from '../content/read/open';
import { surveyContent } from '../content/survey';
import { EDITOR_PATH } from '../lib/staff';
import { bundleEditor } from '../publish/editor/bundle';
import { editorHeaders, editorPage } from '../publish/editor/page';
import { setupOf } from '../publish/editor/setup';
import { localOnly, PLAIN } from './api/local-only';

/** The texts of those paths that are files of `content/`, with line ends as Sveltia reads them. */
function textsOf(root: string, paths: string[]) {
  const texts = paths.flatMap((path) => {
    const isContent = syntaxOf(path) && isInside(join(root, 'content'), resolve(root, path));
    const bytes = isContent && readBytes({ root, diagnostics: [] }, path);
    return bytes ? [[path, bytesToText(bytes).replace(/\r\n?/g, '\n')] as const] : [];
  });
  return Object.fromEntries(texts);
}

/**
 * The editor of the preview, which the first request bundles into `output`. The browser writes to
 * the checkout itself; this only tells it what a file holds by now.
 */
export function serveEditor(options: LoadOptions, output: string): RequestListener {
  const root = resolve(options.root ?? '.');
  let bundling: Promise<string> | undefined;

  return localOnly((request, response) => {
    response.setHeaders(
      new Map(Object.entries({ ...editorHeaders({}), 'Cache-Control': 'no-cache' })),
    );

    const { pathname, search, searchParams } = new URL(`http://localhost${request.url}`);
    if (`${pathname}/` === EDITOR_PATH)
      return void response.writeHead(302, { location: EDITOR_PATH + search }).end();
    if (searchParams.has('read')) {
      const texts = JSON.stringify(textsOf(root, searchParams.getAll('read')));
      return void response.writeHead(200, { 'content-type': 'application/json' }).end(texts);
    }

    (bundling ??= bundleEditor(output))
      .then((script) => {
        if (pathname !== EDITOR_PATH)
          return send(request, pathname.slice(EDITOR_PATH.length), { root: output }).pipe(response);
        const page = editorPage(
          { ...setupOf(surveyContent(options)), folder: basename(root) },
          script,
        );
        return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
      })
      .catch((error: Error) => response.writeHead(500, PLAIN).end(error.message));
  });
}
