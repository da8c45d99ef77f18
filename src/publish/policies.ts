import type { Content } from '../content/model';
import { absolute } from '../seo/pages';

/** Nothing is disallowed, even in a preview: a crawler must fetch a page to see its `noindex`. */
export function robotsText({ site, routes }: Content) {
  const rules = 'User-agent: *\nAllow: /\n';
  if (!routes.some(({ indexable }) => indexable)) return rules;
  return `${rules}\nSitemap: ${absolute(site, '/sitemap-index.xml')}\n`;
}

/** Where to report a vulnerability, as RFC 9116 has it. */
export function securityText({ site }: Content) {
  const { policy, expires } = site.security;
  return [
    `Contact: mailto:${site.email.security}`,
    `Expires: ${expires}T23:59:59Z`,
    `Policy: ${URL.canParse(policy) ? new URL(policy).href : absolute(site, policy)}`,
    `Canonical: ${absolute(site, '/.well-known/security.txt')}`,
    'Preferred-Languages: en\n',
  ].join('\n');
}
