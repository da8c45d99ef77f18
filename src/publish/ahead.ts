import type { Ask } from '../graph/ask';
import type { Look } from '../graph/brand/look';
import { brandOf } from '../graph/seo/social-cards';
import { publishCards } from './social-cards/publish';
import { publishSearch } from './files';

const query = /* GraphQL */ `
  query SocialCards {
    website {
      name
      tagline
      url
      brand {
        look
      }
    }
    allRoute {
      nodes {
        card {
          path
          title
          label
          isCover
        }
      }
    }
  }
`;

async function drawCards(ask: Ask) {
  const { website: site, allRoute } = await ask<Queries.SocialCardsQuery>(query);
  await publishCards(
    allRoute.nodes.flatMap(({ card }) => (card.isCover ? [] : card)),
    brandOf(site, site.brand.look as Look),
  );
}

/** Starts what needs no built page and runs mostly outside Node's thread, which webpack keeps busy. */
export function publishAhead(ask: Ask) {
  const work = Promise.all([drawCards(ask), publishSearch(ask)]);
  // Whoever awaits it reports a failure.
  work.catch(() => {});
  return work;
}
