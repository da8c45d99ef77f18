import { graphql, useStaticQuery } from 'gatsby';
import type { Found } from '../lib/found';

export type Site = Found<Queries.SiteQuery>['website'];

/** What every page shares: the name, the navigation and all labels. */
export function useSite(): Site {
  return useStaticQuery<Found<Queries.SiteQuery>>(graphql`
    query Site {
      website {
        name
        tagline
        description
        language
        themeColour
        appUrl
        loginUrl
        offline
        services {
          script
          data
        }
        navigation {
          header {
            label
            href
            links {
              label
              href
              text
              icon
            }
          }
          action {
            label
            href
          }
          footer {
            label
            links {
              label
              href
            }
          }
          legal {
            label
            href
          }
        }
        plans {
          id: slug
          name
          stages
          allStages
        }
        wording {
          ...Wording
        }
      }
    }
  `).website;
}
