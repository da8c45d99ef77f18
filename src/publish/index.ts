import type { Ask } from '../graph/ask';
import { pruneMedia } from '../graph/media';
import { brandOf } from '../graph/seo/social-cards';
import { readSettings } from '../settings';
import { publishCards } from './cards/publish';
import { publishFiles } from './files';
import { writeHostFiles } from './hosts';
import { writeOfflineFiles } from './offline';
import { publishStaffPages } from './staff-pages';

const query = /* GraphQL */ `
  query Published {
    website {
      name
      tagline
      url
      appUrl
      language
      offline
      services {
        script
        allow {
          scripts
          requests
          frames
          images
          styles
          fonts
        }
      }
      wording {
        offline {
          title
          text
          retry
        }
        shell {
          backHome
        }
      }
    }
    allRoute(sort: { path: ASC }) {
      nodes {
        path
        canonical
        redirect {
          to
          byHost
        }
        card {
          path
          title
          label
        }
      }
    }
    allForm {
      nodes {
        assets {
          digest
        }
      }
    }
    allEntry {
      nodes {
        assets {
          digest
        }
      }
    }
  }
`;

/** Writes all that goes beside the pages, once Gatsby has built them. */
export async function publishSite(ask: Ask) {
  const { website: site, allRoute, allEntry, allForm } = await ask<Queries.PublishedQuery>(query);
  const routes = allRoute.nodes;
  await publishFiles(ask);
  await publishCards(
    routes.map(({ card }) => card),
    brandOf(site),
  );
  const owners = [...allEntry.nodes, ...allForm.nodes];
  pruneMedia(owners.flatMap(({ assets }) => assets.map(({ digest }) => digest)));
  await publishStaffPages(site, routes);
  writeOfflineFiles(site, routes);
  writeHostFiles({ site, routes }, readSettings());
}

export type PublishedSite = NonNullable<Queries.PublishedQuery['website']>;
export type PublishedRoute = Queries.PublishedQuery['allRoute']['nodes'][number];
