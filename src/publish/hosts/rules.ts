import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../../lib/addresses';

export interface Redirect {
  /** Decoded, with a slash at its end, and without the path prefix. */
  from: string;
  /** Ready for a `Location` header. It has no query, so the visitor's own can follow its path. */
  to: string;
}

/** What every host is asked to do. Each host's file is a translation of this. */
export interface HostRules {
  prefix: string;
  /** Sent with every response. */
  headers: Record<string, string>;
  /** By folder, those that take the place of some of these. */
  exceptions?: Record<string, Record<string, string>>;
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

/** One old address answers as `/old/`, `/old` and `/old/index.html`. The likeliest comes first. */
export function formsOf(from: string) {
  const bare = from.slice(0, -1);
  const forms = isFile(encodeURIComponent(bare)) ? [bare, from] : [from, bare];
  return [...forms, `${from}index.html`].filter(Boolean);
}

/** Puts a query where it belongs in a target: before any fragment. */
export const withQuery = (to: string, query: string) => to.replace(/(?=#)|$/, () => query);

export const readRules = (root: string) =>
  JSON.parse(readFileSync(join(root, hostFiles.rules), 'utf8')) as HostRules;
