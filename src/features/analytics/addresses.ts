import { withPrefix } from 'gatsby';

const SENSITIVE = /^(user_id|session_id|code|highlight)$|email|token/i;

/** The back end keeps no more of an address, and refuses a pageview that is far larger. */
const LONGEST = 2000;

/** A path of the browser's as the content knows it, without the path prefix. */
export const sitePath = (pathname: string) => `/${pathname.slice(withPrefix('/').length, LONGEST)}`;

/** An address without its fragment and the parameters that identify a person, sign one in or hold a search. */
export function scrub(address: string) {
  const [, base = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(address) ?? [];
  const kept = query
    .split('&')
    .filter((pair) => [...new URLSearchParams(pair).keys()].some((name) => !SENSITIVE.test(name)));
  return (kept.length ? `${base}?${kept.join('&')}` : base).slice(0, LONGEST);
}
