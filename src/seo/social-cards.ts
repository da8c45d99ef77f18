import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Content, PageRecord, Route } from '../content/model';
import { logoPath } from '../lib/logo';
import { kindLabel, recordFinder } from './pages';
import { colourToken } from '../styles/colour-token';

export const CARD_SIZE = { width: 1200, height: 630 };

export interface SocialCard {
  /** Named by all that shapes the picture, so that it can be cached for ever. */
  path: string;
  title: string;
  label: string;
}

/** What every card shares. */
export const brandOf = ({ site }: Content) => ({
  name: site.name,
  tagline: site.tagline,
  address: site.url.replace(/^https?:\/\/(www\.)?/, ''),
  logoPath,
  colours: {
    ground: colourToken('ground'),
    accent: colourToken('accent'),
    text: colourToken('text'),
    muted: colourToken('muted'),
  },
});

export type Brand = ReturnType<typeof brandOf>;

/** The drawing code, and the versions of the libraries and fonts that it uses. */
function drawingTools() {
  const folder = join('src', 'publish', 'cards');
  const sources = readdirSync(folder).filter((name) => name.endsWith('.ts'));
  return [
    sources.sort().map((name) => readFileSync(join(folder, name), 'utf8')),
    readFileSync('package.json', 'utf8').match(/"(@resvg\/|@fontsource\/).*/g),
  ];
}

const digest = (parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);

function labelOf(content: Content, record?: PageRecord) {
  if (!record || record.kind === 'page' || record.kind === 'article') return '';
  return kindLabel(content, record);
}

/** Returns the card of each route, without drawing it. */
export function socialCards(content: Content) {
  const design = digest([drawingTools(), brandOf(content)]);
  const recordOf = recordFinder(content);

  return (route: Route): SocialCard => {
    const record = recordOf(route);
    // The record's title has no page number, so all pages of the blog listing share a card.
    const { title } = record ?? route;
    const label = labelOf(content, record);
    return { path: `/cards/${digest([design, title, label])}.png`, title, label };
  };
}
