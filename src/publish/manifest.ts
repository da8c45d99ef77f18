import type { Ask } from '../graph/ask';
import { logoPath } from '../lib/logo';
import { colourToken } from '../styles/colour-token';

const MANIFEST_SIZES = [192, 512];

/** The side of each icon in pixels, by its address. */
export const icons = new Map([
  ['/icon-32.png', 32],
  ['/apple-touch-icon.png', 180],
  ...MANIFEST_SIZES.map((size) => [`/icon-${size}.png`, size] as const),
]);

/** The margin keeps the logo whole when a phone crops the icon to a circle. */
export async function drawIcon(size: number) {
  const { default: sharp } = await import('sharp');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="-8 -8.5 48 48">
    <path d="${logoPath}" fill-rule="evenodd" fill="${colourToken('accent')}"/>
  </svg>`;
  return sharp(Buffer.from(svg))
    .flatten({ background: colourToken('ground') })
    .png()
    .toBuffer();
}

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
