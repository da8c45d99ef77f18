import { blankCanvas, paletteOf, stamp, toPng, type Ink } from './canvas';
import { CARD_SIZE, type Brand, type SocialCard } from '../../graph/seo/social-cards';
import { hasArabic, isRightToLeft } from './direction';
import { unpackFonts } from './fonts';
import { drawable, setLine, type Line } from './line';
import { ASCENT, rasterise } from './stencils';
import { fitTitle } from './title';

const MARGIN = 80;
const WORDMARK = { left: MARGIN + 72, baseline: 101 };
const TITLE = { width: 860, middle: 322 };

/**
 * A radar sweep, the logo and a rule. Only opacity counts, since the ink is the accent colour.
 * A gradient here would double the size of every card.
 */
function artwork({ logoPath }: Brand) {
  const { width, height } = CARD_SIZE;
  const rings = [110, 210, 310, 410].map(
    (radius, ring) => `<circle r="${radius}" stroke-opacity="${0.3 - ring * 0.075}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <g transform="translate(1090 520)">
      <path d="M0 0 0-410A410 410 0 0 1 205-355Z" fill-opacity=".07"/>
      <g fill-opacity=".03" stroke="#000" stroke-width="1.5">
        ${rings.join('')}<path d="M0-110V-410" stroke-opacity=".45"/>
      </g>
      <circle cx="44" cy="-307" r="6"/><circle cx="44" cy="-307" r="16" fill-opacity=".2"/>
      <path d="${logoPath}" fill-rule="evenodd" transform="scale(4) translate(-16 -15)" fill-opacity=".5"/>
    </g>
    <path d="${logoPath}" fill-rule="evenodd" transform="translate(${MARGIN - 2} 62) scale(1.75)"/>
    <rect width="${width}" height="6"/>
  </svg>`;
}

function write(canvas: Uint8Array, line: Line, ink: Ink, left: number, baseline: number) {
  for (const { stencil, at } of line.placed) {
    stamp(canvas, stencil, ink, left + at, Math.round(baseline - line.size * ASCENT));
  }
}

function writeTitle(canvas: Uint8Array, title: string) {
  const lines = fitTitle(title, TITLE.width);
  const leading = hasArabic(title) ? 1.4 : 1.16;
  for (const [index, line] of lines.entries()) {
    const fromMiddle = (index - (lines.length - 1) / 2) * leading + 0.36;
    const left = MARGIN + (isRightToLeft(title) ? TITLE.width - line.width : 0);
    write(canvas, line, 'text', left, TITLE.middle + fromMiddle * line.size);
  }
}

/** Draws what all cards share, once, and returns a function that gives the PNG of one card. */
export function createPainter(brand: Brand) {
  unpackFonts();
  const palette = paletteOf(brand.colours);
  const capitals = (text: string, size: number) =>
    setLine(drawable(text.toUpperCase()), { size, display: true });

  const background = blankCanvas();
  const wordmark = capitals(brand.name, 32);
  stamp(background, rasterise(artwork(brand)), 'accent', 0, 0);
  write(background, wordmark, 'text', WORDMARK.left, WORDMARK.baseline);
  write(background, setLine(drawable(brand.address), { size: 28 }), 'muted', MARGIN, 558);

  return ({ title, label }: Omit<SocialCard, 'path'>) => {
    const canvas = background.slice();
    const beside = WORDMARK.left + wordmark.width + 32;
    write(canvas, capitals(label, 22), 'accent', beside, WORDMARK.baseline - 3);
    writeTitle(canvas, drawable(title) || drawable(brand.tagline));
    return toPng(canvas, palette);
  };
}
