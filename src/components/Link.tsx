import { withPrefix } from 'gatsby';
import { createContext, useContext, type AnchorHTMLAttributes } from 'react';
import { isFile, isInternal, isSaved } from '../lib/addresses';
import { otherLanguage } from '../lib/language';
import { followLink } from './page-links';
import { useSite } from './use-site';

export type LinkProps = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

/** The open page's path, with the prefix. */
export const CurrentPath = createContext('');

/** Gatsby's own `Link` is five components and an observer, and a page has about a hundred. */
function PageLink({ href, children, onClick, ...props }: LinkProps) {
  const address = withPrefix(href.replace(/\/?([?#]|$)/, '/$1'));
  return (
    <a
      href={address}
      hrefLang={otherLanguage(href, useSite())}
      aria-current={encodeURI(address) === useContext(CurrentPath) ? 'page' : undefined}
      onClick={(event) => {
        onClick?.(event);
        followLink(event);
      }}
      {...props}
    >
      {children}
    </a>
  );
}

/** Any link that content can give: a page, a file of this site, an anchor, a mail or another site. */
export function Link({ href, children, ...props }: LinkProps) {
  if (isInternal(href) && !isFile(href)) {
    return (
      <PageLink href={href} {...props}>
        {children}
      </PageLink>
    );
  }

  // With a webmail handler, a mail link would otherwise replace the page and whatever is typed on it.
  const newWindow = href.startsWith('mailto:') && { target: '_blank', rel: 'noreferrer' };
  return (
    <a
      href={isInternal(href) ? withPrefix(href) : href}
      download={isSaved(href)}
      {...newWindow}
      {...props}
    >
      {children}
    </a>
  );
}
