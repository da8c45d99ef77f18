import { graphql, useStaticQuery } from 'gatsby';
import type { ShellView } from '../content/views/shell';

/** What every page shares: the name, the navigation and all labels. */
export function useSite(): ShellView {
  return useStaticQuery<{ shell: ShellView }>(graphql`
    query Shell {
      shell {
        name
        description
        appUrl
        loginUrl
        navigation
        wording
        plans {
          id
          name
          stages
          allStages
        }
      }
    }
  `).shell;
}
