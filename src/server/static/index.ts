import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import send from 'send';
import { decodeAddress } from '../../content/read/addresses';
import {
  formsOf,
  HASHED_FOLDERS,
  hostFiles,
  IMMUTABLE,
  REVALIDATE,
  withQuery,
} from '../../publish/hosts/rules';
import { watchRules } from './rules';

// Its types name Express, but it needs only Node's request and response.
const compress = compression() as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** Serves a built site as a static host does, with the headers and redirects of its build. */
export function serveSite({ root, prefix }: { root: string; prefix: string }): RequestListener {
  const currentRules = watchRules(root);
  const hidden = Object.values(hostFiles).map((name) => join(root, name));

  function serve(request: IncomingMessage, response: ServerResponse) {
    const { headers, exceptions = {}, redirects } = currentRules();
    response.setHeaders(new Map(Object.entries({ ...headers, 'Cache-Control': REVALIDATE })));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();

    const { pathname = '', search = '' } = URL.parse(`http://localhost${request.url}`) ?? {};
    const redirect = (status: number, to: string) =>
      response.writeHead(status, { location: withQuery(to, search) }).end();
    const notFound = async () => {
      const page = await readFile(join(root, '404.html')).catch(() => 'Not found');
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
    };

    if (prefix && pathname === '/') return redirect(302, `${prefix}/`);
    if (!`${pathname}/`.startsWith(`${prefix}/`)) return notFound();
    const path = decodeAddress(pathname.slice(prefix.length));
    for (const [folder, own] of Object.entries(exceptions))
      if (path.startsWith(folder)) response.setHeaders(new Map(Object.entries(own)));
    const rule = redirects.find(({ from }) => formsOf(from).includes(path));
    if (rule) return redirect(301, rule.to);
    if (hidden.includes(join(root, path))) return notFound();

    const file = send(request, pathname.slice(prefix.length), { root, dotfiles: 'allow' });
    if (HASHED_FOLDERS.some((folder) => path.startsWith(folder)))
      file.on('file', () => response.setHeader('Cache-Control', IMMUTABLE));
    // Two leading slashes would name another host.
    file.on('directory', () => redirect(301, `${pathname.replace(/^\/+/, '/')}/`));
    file.on('error', ({ status }: { status: number }) => {
      if (response.headersSent) return response.destroy();
      // A higher status is about a file that exists, such as a range beyond its end.
      return status <= 404 ? notFound() : response.writeHead(status).end();
    });
    return file.pipe(response);
  }

  return (request, response) => compress(request, response, () => serve(request, response));
}
