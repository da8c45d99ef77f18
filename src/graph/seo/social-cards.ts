import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { absolute } from '../../lib/addresses';
import { memoise } from '../../lib/memoise';
import { inEngine } from '../../lib/roots';
import { mainPalette } from '../brand/colour-styles';
import type { Look } from '../brand/look';
import { installedScriptFonts } from '../brand/script-fonts';
import type { EntryNode } from '../nodes/entries';
import type { RouteNode, WebsiteNode } from '../nodes/site';

export const CARD_SIZE = { width: 1200, height: 630 };

export interface SocialCard {
  /** Named by all that shapes the picture, so that it can be cached for ever. */
  path: string;
  title: string;
  label: string;
  /** Decides whose forms of the Chinese characters are drawn. */
  language?: string;
}

/** What every card shares. */
export const brandOf = (
  site: { name: string; tagline?: string | null; url: string },
  look: Look,
) => ({
  name: site.name,
  tagline: site.tagline ?? site.name,
  address: site.url.replace(/^https?:\/\/(www\.)?/, ''),
  look,
  colours: mainPalette(look),
});

export type CardBrand = ReturnType<typeof brandOf>;

/** The drawing code, and the versions of the libraries and fonts that it uses. */
function drawingTools() {
  const folder = inEngine('src/publish/social-cards');
  const sources = readdirSync(folder).filter((name) => /\.tsx?$/.test(name));
  return [
    sources.sort().map((name) => readFileSync(join(folder, name), 'utf8')),
    readFileSync(inEngine('package.json'), 'utf8').match(
      /"(satori"|sharp"|subset-font"|@fontsource\/).*/g,
    ),
  ];
}

const digest = (parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);

const toolsFor = memoise((language) => digest([drawingTools(), installedScriptFonts(language)]));

/** A palette takes too long to derive for each of thousands of pages. */
const sharedBy = memoise((json) => {
  const site = JSON.parse(json) as WebsiteNode;
  return digest([brandOf(site, site.brand)]);
});

/** The card of a route, without drawing it. */
export function socialCard(site: WebsiteNode, route: RouteNode, entry?: EntryNode) {
  // The entry's title has no page number, so all pages of the blog listing share a card.
  const { title } = entry ?? route;
  const label =
    entry && entry.kindLabel !== site.wording.discovery.kinds.page ? entry.kindLabel : '';
  const { name, tagline, url, brand } = site;
  const shared = sharedBy(JSON.stringify({ name, tagline, url, brand }));
  const path = `/cards/${digest([toolsFor(route.language), shared, title, label])}.png`;
  return { path, url: absolute(site, path), title, label, ...CARD_SIZE };
}
