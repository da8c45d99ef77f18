import { createReadStream, statSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream';
import compression from 'compression';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.pdf': 'application/pdf',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

// Its types name Express, but it needs only Node's request and response.
const compress = compression() as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** What lies at a path below `root`. Nothing lies outside it, or at a malformed path. */
function find(root: string, path: string) {
  try {
    const file = join(root, decodeURIComponent(path));
    return `${file}${sep}`.startsWith(root + sep) ? { file, stats: statSync(file) } : undefined;
  } catch {
    return undefined;
  }
}

/** Serves a built site as a static host does. */
export function serveSite(options: { root: string; prefix: string }): RequestListener {
  const root = resolve(options.root);
  const { prefix } = options;

  function serve(request: IncomingMessage, response: ServerResponse) {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const { pathname = '', search = '' } = URL.parse(`http://localhost${request.url}`) ?? {};
    if (prefix && pathname === '/')
      return response.writeHead(302, { location: `${prefix}/${search}` }).end();

    const index = pathname.endsWith('/') ? 'index.html' : '';
    const found = `${pathname}/`.startsWith(`${prefix}/`)
      ? find(root, pathname.slice(prefix.length) + index)
      : undefined;
    if (found?.stats.isDirectory()) {
      // Two leading slashes would name another host.
      const location = `${pathname.replace(/^\/+/, '/')}/${search}`;
      return response.writeHead(301, { location }).end();
    }

    const page = found ?? find(root, '/404.html');
    if (!page) return response.writeHead(404).end('Not found');
    response.writeHead(found ? 200 : 404, {
      'content-type': TYPES[extname(page.file).toLowerCase()] ?? 'application/octet-stream',
      'content-length': page.stats.size,
      'cache-control': 'no-cache',
    });
    return pipeline(createReadStream(page.file), response, () => undefined);
  }

  return (request, response) => compress(request, response, () => serve(request, response));
}
