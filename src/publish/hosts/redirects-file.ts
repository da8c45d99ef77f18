import type { Source } from '../../content/read/source';
import { CLOUDFLARE_PATTERN } from '../../lib/addresses';
import type { Host } from '../../settings';
import { statementsOf } from './own-rules';
import { spellingsOf } from './redirects';
import { formsOf, type HostRules } from './rules';

const NETLIFY_PATTERN = /\*|\/:/;
const EITHER_PATTERN = new RegExp(`${NETLIFY_PATTERN.source}|${CLOUDFLARE_PATTERN.source}`, 'i');

/** Netlify needs `301!` to pass over the fallback page. Cloudflare skips such a line, but counts it. */
const dialects = {
  // Netlify advises against 10,000 lines or more.
  netlify: { statuses: ['301!'], mostLines: 9999, pattern: NETLIFY_PATTERN },
  cloudflare: { statuses: ['301'], mostLines: 2000, pattern: CLOUDFLARE_PATTERN },
  both: { statuses: ['301!', '301'], mostLines: 2000, pattern: EITHER_PATTERN },
};

/** The `_redirects` of Netlify, of Cloudflare, or of both when `host` is neither. */
export function redirectsFile(
  { prefix, redirects }: HostRules,
  { host, own }: { host?: Host; own: Source },
) {
  const { statuses, mostLines, pattern } =
    dialects[host === 'netlify' || host === 'cloudflare' ? host : 'both'];
  const ownLines = statementsOf(own).map(({ line }) => line);
  // Patterns have an allowance of their own.
  const ownPlain = ownLines.filter((line) => !pattern.test(line.replace(/\s.*/, ''))).length;
  const room = Math.max(0, Math.floor((mostLines - ownPlain) / statuses.length));

  // Every redirect gets its likeliest spelling before any gets a second.
  const rules = redirects
    .flatMap(({ from, to }) =>
      formsOf(from)
        .flatMap(spellingsOf)
        .filter((path) => !pattern.test(path))
        .map((path, rank) => ({ rule: `${prefix}${path} ${to}`, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
    .slice(0, room);

  if (redirects.length > room && (!host || host in dialects)) {
    const advice = host ? '' : ' Set DEPLOY_TO to make room for more.';
    console.warn(
      `warning: _redirects has room for the first ${room} of ${redirects.length} redirects. The others work through their pages.${advice}`,
    );
  }
  const lines = rules.flatMap(({ rule }) => statuses.map((status) => `${rule} ${status}`));
  return [...lines, ...ownLines, ''].join('\n');
}
