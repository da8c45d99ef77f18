import { isFile } from '../../lib/addresses';
import { limits } from '../limits';
import type { Parsed } from './source';
import { quote } from './suggest';

export function decodeAddress(text: string) {
  try {
    return decodeURIComponent(text).normalize('NFC');
  } catch {
    // A lone % is just a character of the name.
    return text;
  }
}

/** Splits `/path/?query#anchor`. The query keeps its `?` and the hash its `#`. */
export function splitLink(href: string) {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(href) ?? [];
  return { path, query, hash };
}

export const withSlash = (path: string) => (path.endsWith('/') ? path : `${path}/`);

/** The scheme as a browser sees it, which ignores spaces and control characters. */
export const schemeOf = (href: string) =>
  /^([a-z][a-z\d+-]*):/i.exec(href.replace(/[\p{Cc} ]/gu, ''))?.[1]?.toLowerCase();

export const isRemote = (href: string) => href.startsWith('//') || schemeOf(href) !== undefined;
export const linkSchemes = ['https', 'http', 'mailto', 'tel'];

/** What was probably meant by a link that has neither a scheme nor a leading slash. */
export function completeLink(href: string) {
  if (/^[^\s/@]+@[^\s/@]+$/.test(href)) return `mailto:${href}`;
  if (/^(www\.|[\w.-]+\.(com|org|net|io|gov|edu|dev|example)(\/|$))/i.test(href))
    return `https://${href}`;
  return `/${href.replace(/^(\.{0,2}[/\\])+/, '').replaceAll('\\', '/')}`;
}

export function parseLink(href: string): Parsed<string> {
  const scheme = schemeOf(href);
  if (scheme && !linkSchemes.includes(scheme)) {
    return {
      problem: `a link cannot start with ${scheme}:. Use a path such as /about/, or https:, mailto: or tel:.`,
    };
  }
  if (scheme) {
    return /^(https?:\/\/\S+|(mailto|tel):.+)$/i.test(href) && URL.canParse(href)
      ? { value: href.replace(/^\w+/, scheme) }
      : {
          problem: `${quote(href)} is not a complete address. Write it like https://example.com/page, without spaces.`,
        };
  }
  if (href.startsWith('#')) return { value: href };
  if (!/^\/(?![/\\])/.test(href)) {
    const meant = href.startsWith('//') ? `https:${href}` : completeLink(href);
    return { problem: `a link starts with /, # or https://. Did you mean ${quote(meant)}?` };
  }
  const { path, query, hash } = splitLink(href);
  return { value: `${isFile(path) ? path : withSlash(path)}${query}${hash}` };
}

/** An address that content claims. It names folders of the built site and rules of the host. */
export function parseAddress(text: string): Parsed<string> {
  const parts = decodeAddress(text).split('/').filter(Boolean);
  const usable = (part: string) =>
    /^[\p{L}\p{M}\p{N}_.~+@,=-]+$/u.test(part) &&
    !part.endsWith('.') &&
    Buffer.byteLength(part) <= limits.slugBytes;
  return parts.every(usable)
    ? { value: withSlash(`/${parts.join('/')}`) }
    : {
        problem: `${quote(text)} is not a path on this site. Write it like /old-page/, without the domain, spaces, ?, # or *.`,
      };
}
