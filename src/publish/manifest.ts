import type { Ask } from '../graph/ask';
import { MANIFEST_SIZES } from './icons';

const query = /* GraphQL */ `
  query Manifest {
    website {
      name
      description
      language
      pathPrefix
      themeColour
    }
  }
`;

export async function webManifest(ask: Ask) {
  const { website: site } = await ask<Queries.ManifestQuery>(query);
  const { pathPrefix: prefix, themeColour: ground } = site;
  return JSON.stringify({
    name: site.name,
    short_name: site.name,
    description: site.description,
    lang: site.language,
    start_url: `${prefix}/`,
    scope: `${prefix}/`,
    display: 'minimal-ui',
    background_color: ground,
    theme_color: ground,
    icons: MANIFEST_SIZES.flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `${prefix}/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  });
}
