import satori from 'satori';
import sharp from 'sharp';
import { CARD_SIZE, type Brand, type SocialCard } from '../../graph/seo/social-cards';
import { drawable, fonts } from './fonts';
import { Lettering } from './Lettering';

const { width, height } = CARD_SIZE;

/** A radar sweep, the logo and a rule. A gradient here would double the size of every card. */
function artwork({ logoPath, colours }: Brand) {
  const rings = [110, 210, 310, 410].map(
    (radius, ring) => `<circle r="${radius}" stroke-opacity="${0.3 - ring * 0.075}"/>`,
  );
  return `<rect width="${width}" height="${height}" fill="${colours.ground}"/>
  <g fill="${colours.accent}" fill-rule="evenodd">
    <g transform="translate(1090 520)">
      <path d="M0 0 0-410A410 410 0 0 1 205-355Z" fill-opacity=".07"/>
      <g fill-opacity=".03" stroke="${colours.accent}" stroke-width="1.5">
        ${rings.join('')}<path d="M0-110V-410" stroke-opacity=".45"/>
      </g>
      <circle cx="44" cy="-307" r="6"/><circle cx="44" cy="-307" r="16" fill-opacity=".2"/>
      <path d="${logoPath}" transform="scale(4) translate(-16 -15)" fill-opacity=".5"/>
    </g>
    <path d="${logoPath}" transform="translate(78 62) scale(1.75)"/>
    <rect width="${width}" height="6"/>
  </g>`;
}

/** More characters than a card has room for. */
const LONGEST = 300;

/** The PNG of one card. */
export async function paint(card: Omit<SocialCard, 'path'>, brand: Brand) {
  const words = Lettering({
    title: (await drawable(card.title.slice(0, LONGEST))) || (await drawable(brand.tagline)),
    label: await drawable(card.label),
    brand: { ...brand, name: await drawable(brand.name), address: await drawable(brand.address) },
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    ${artwork(brand)}${await satori(words, { width, height, fonts })}
  </svg>`;
  return sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
}
