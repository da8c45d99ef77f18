import { Link as RouterLink, withPrefix } from 'gatsby';
import type { AnchorHTMLAttributes } from 'react';
import { isFile, isInternal, isSaved } from '../lib/addresses';
import { otherLanguage } from '../lib/language';
import { useSite } from './use-site';

export type LinkProps = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

/** Any link that content can give: a page, a file of this site, an anchor, a mail or another site. */
export function Link({ href, children, ...props }: LinkProps) {
  const site = useSite();
  if (isInternal(href) && !isFile(href)) {
    return (
      <RouterLink to={href} hrefLang={otherLanguage(href, site)} {...props}>
        {children}
      </RouterLink>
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
