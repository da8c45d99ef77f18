import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PublishedRoute } from '..';
import { isInternal } from '../../lib/addresses';

export interface Redirect {
  /** As in the route table: not encoded, and without the path prefix. */
  from: string;
  /** Ready for a `Location` header. It has no query, so the visitor's own can follow its path. */
  to: string;
}

/** What every host is asked to do. Each host's file is a translation of this. */
export interface HostRules {
  prefix: string;
  /** Sent with every response. */
  headers: Record<string, string>;
  redirects: Redirect[];
}

/** The files of `public/` that instruct a host, and are no part of the site. */
export const hostFiles = {
  rules: '_rules.json',
  headers: '_headers',
  redirects: '_redirects',
  nginx: '_nginx.conf',
};

/** Everything in these is named by its content. */
export const HASHED_FOLDERS = ['/static/', '/media/', '/cards/'];
export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'public, max-age=0, must-revalidate';

/** Cloudflare drops a rule longer than 1,000 characters. */
const LONGEST_RULE = 990;

/** The target as a `Location`, unless some host would misread it. */
function locationOf(to: string, prefix: string) {
  const internal = isInternal(to);
  const url = URL.parse(internal ? `http://localhost${prefix}${to}` : to);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const rest = url.href.slice(url.origin.length);
  // Hosts drop the visitor's query where the target has one, and read `$`, `:` and `*` as patterns.
  const plain = /^\/(?!\/)[\w.~+@,=%/#-]*$/.test(rest) && /^[\w.:/-]+$/.test(url.origin);
  return plain ? (internal ? '' : url.origin) + rest : undefined;
}

/** The redirects that every host can state as a rule. Any other is left to its page. */
export function redirectRules(routes: readonly PublishedRoute[], prefix: string): Redirect[] {
  return routes.flatMap(({ path, redirect }) => {
    const to = redirect?.byHost && locationOf(redirect.to, prefix);
    return to && (prefix + encodeURI(path) + to).length <= LONGEST_RULE ? [{ from: path, to }] : [];
  });
}

/** Puts a query where it belongs in a target: before any fragment. */
export const withQuery = (to: string, query: string) => to.replace(/(?=#)|$/, () => query);

export const readRules = (root: string) =>
  JSON.parse(readFileSync(join(root, hostFiles.rules), 'utf8')) as HostRules;
