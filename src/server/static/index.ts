import { createReadStream } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import compression from 'compression';
import { mediaTypes, UNKNOWN_TYPE } from '../../publish/hosts/media-types';
import { HASHED_FOLDERS, IMMUTABLE, REVALIDATE, withQuery } from '../../publish/hosts/rules';
import { decodeAddress } from '../../content/read/addresses';
import { find, watchRules, type Found } from './files';

// Its types name Express, but it needs only Node's request and response.
const compress = compression() as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

function send(response: ServerResponse, status: number, { file, stats }: Found) {
  const type = mediaTypes[extname(file).slice(1).toLowerCase()] ?? UNKNOWN_TYPE;
  response.writeHead(status, {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'content-length': stats.size,
  });
  pipeline(createReadStream(file), response, () => undefined);
}

/** Serves a built site as a static host does, with the headers and redirects of its build. */
export function serveSite(options: { root: string; prefix: string }): RequestListener {
  const root = resolve(options.root);
  const { prefix } = options;
  const currentRules = watchRules(root);

  function serve(request: IncomingMessage, response: ServerResponse) {
    const { headers, redirects } = currentRules();
    response.setHeaders(new Map(Object.entries({ ...headers, 'Cache-Control': REVALIDATE })));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();

    const { pathname = '', search = '' } = URL.parse(`http://localhost${request.url}`) ?? {};
    const redirect = (status: number, to: string) =>
      response.writeHead(status, { location: withQuery(to, search) }).end();
    const notFound = () => {
      const page = find(root, '/404.html');
      return page ? send(response, 404, page) : response.writeHead(404).end('Not found');
    };

    if (prefix && pathname === '/') return redirect(302, `${prefix}/`);
    if (!`${pathname}/`.startsWith(`${prefix}/`)) return notFound();
    const path = decodeAddress(pathname.slice(prefix.length));
    const rule = redirects.find(({ from }) => from === path || from === `${path}/`);
    if (rule) return redirect(301, rule.to);

    const found = find(root, path.endsWith('/') ? `${path}index.html` : path);
    if (!found) return notFound();
    // Two leading slashes would name another host.
    if (found.stats.isDirectory()) return redirect(301, `${pathname.replace(/^\/+/, '/')}/`);

    const etag = `W/"${found.stats.size}-${found.stats.mtimeMs}"`;
    response.setHeader('etag', etag);
    if (HASHED_FOLDERS.some((folder) => path.startsWith(folder)))
      response.setHeader('Cache-Control', IMMUTABLE);
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    return send(response, 200, found);
  }

  return (request, response) => compress(request, response, () => serve(request, response));
}
