import { SECURITY_FILE } from '../content/generated-files';
import type { Ask } from '../graph/ask';
import { absolute } from '../lib/addresses';

const query = /* GraphQL */ `
  query Policies {
    website {
      url
      language
      email {
        security
      }
      security {
        policy
        expires
      }
    }
    allRoute(filter: { indexable: { eq: true } }) {
      totalCount
    }
  }
`;

/** Nothing is disallowed, even in a preview: a crawler must fetch a page to see its `noindex`. */
export async function robotsText(ask: Ask) {
  const { website: site, allRoute } = await ask<Queries.PoliciesQuery>(query);
  const rules = 'User-agent: *\nAllow: /\n';
  if (allRoute.totalCount === 0) return rules;
  return `${rules}\nSitemap: ${absolute(site, '/sitemap-index.xml')}\n`;
}

/** Where to report a vulnerability, as RFC 9116 has it. */
export async function securityText(ask: Ask) {
  const { website: site } = await ask<Queries.PoliciesQuery>(query);
  if (!site.security) return undefined;
  const { policy, expires } = site.security;
  return [
    `Contact: mailto:${site.email.security}`,
    `Expires: ${expires}T23:59:59Z`,
    `Policy: ${URL.canParse(policy) ? new URL(policy).href : absolute(site, policy)}`,
    `Canonical: ${absolute(site, SECURITY_FILE)}`,
    `Preferred-Languages: ${site.language}\n`,
  ].join('\n');
}
