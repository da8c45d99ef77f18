import { HASHED_FOLDERS, IMMUTABLE, REVALIDATE, type HostRules } from './rules';

/** Cloudflare reads 2,000 lines, and each redirect takes two. */
export const MOST_REDIRECTS = 1000;

const block = (pattern: string, headers: Record<string, string>) =>
  [pattern, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join(
    '\n',
  );

/**
 * Both hosts join the values of all the rules that match, so no two of these set one header on one
 * path. Both make a browser revalidate whatever has no rule, such as pages.
 */
export function headersFile({ prefix, headers }: HostRules) {
  const cache = (value: string) => (path: string) =>
    block(prefix + path, { 'Cache-Control': value });
  return [
    block(`${prefix}/*`, headers),
    ...HASHED_FOLDERS.map((folder) => `${folder}*`).map(cache(IMMUTABLE)),
    ...['/page-data/*', '/sw.js'].map(cache(REVALIDATE)),
  ].join('\n');
}

export function redirectsFile({ prefix, redirects }: HostRules) {
  const lines = redirects.slice(0, MOST_REDIRECTS).flatMap(({ from, to }) => {
    const rule = `${prefix}${encodeURI(from)} ${to} 301`;
    return [`${rule}!`, rule];
  });
  return [
    '# Netlify needs "301!" to pass over the fallback page. Cloudflare skips that line and takes the next.',
    ...lines,
    '',
  ].join('\n');
}
