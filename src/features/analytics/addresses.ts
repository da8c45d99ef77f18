import { withPrefix } from 'gatsby';

const SENSITIVE = /^(user_id|session_id|code)$|email|token/i;

/** The back end refuses longer texts, and an overlong address must not cost a view or a lead. */
export const clip = (text: string) => [...text].slice(0, 1000).join('');

/** A path of the browser's as the content knows it, without the path prefix. */
export const sitePath = (pathname: string) => `/${pathname.slice(withPrefix('/').length)}`;

/** An address without its fragment and the parameters that identify or sign in a person. */
export function scrub(address: string) {
  const [, base = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(address) ?? [];
  const kept = query
    .split('&')
    .filter((pair) => [...new URLSearchParams(pair).keys()].some((name) => !SENSITIVE.test(name)));
  return clip(kept.length ? `${base}?${kept.join('&')}` : base);
}
