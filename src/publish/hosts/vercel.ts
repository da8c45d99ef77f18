import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeRegExp } from '../../lib/escape-reg-exp';
import { spellingsOf } from './redirects';
import {
  HASHED_FOLDERS,
  hostFiles,
  IMMUTABLE,
  readRules,
  REVALIDATE,
  type HostRules,
} from './rules';

/** Vercel takes 2,048 routes. Any further redirect is left to its page. */
const MOST_REDIRECTS = 2000;

export function vercelConfig({ prefix, headers, exceptions = {}, redirects }: HostRules) {
  const base = `^${escapeRegExp(prefix)}`;
  const routes = [
    { src: '^/.*$', headers: { ...headers, 'Cache-Control': REVALIDATE }, continue: true },
    ...Object.entries(exceptions).map(([folder, own]) => ({
      src: `${base}${folder}.*$`,
      headers: own,
      continue: true,
    })),
    ...redirects.slice(0, MOST_REDIRECTS).map(({ from, to }) => ({
      src: `${base}(?:${spellingsOf(from.slice(0, -1)).map(escapeRegExp).join('|')})(?:/|/index\\.html)?$`,
      caseSensitive: true,
      status: 301,
      headers: { Location: to },
    })),
    // Vercel would serve a page at its address without the slash as well.
    { src: '^/(?!\\.well-known/)((?:[^/]+/)*[^/.]+)$', status: 308, headers: { Location: '/$1/' } },
    // Only a file that exists gets here, so that a 404 is never cached for a year.
    { handle: 'hit' },
    {
      src: `${base}(?:${HASHED_FOLDERS.join('|')}).*$`,
      headers: { 'Cache-Control': IMMUTABLE },
      continue: true,
      important: true,
    },
    { handle: 'error' },
    { src: '^/.*$', status: 404, dest: `${prefix}/404.html` },
  ];
  return { version: 3, routes };
}

/** Lays a built site out for Vercel's Build Output API. */
export function writeVercelOutput(site: string, output: string) {
  const rules = readRules(site);
  const files = join(output, 'static', decodeURI(rules.prefix));
  rmSync(output, { recursive: true, force: true });
  cpSync(site, files, { recursive: true });
  for (const name of Object.values(hostFiles)) rmSync(join(files, name));
  writeFileSync(join(output, 'config.json'), JSON.stringify(vercelConfig(rules), null, 2));
}
