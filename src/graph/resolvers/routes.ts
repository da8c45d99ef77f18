import type { Link } from '../../content/schemas/fields';
import { absolute } from '../../lib/addresses';
import type { EntryNode } from '../nodes/entries';
import type { RouteNode } from '../nodes/site';
import { socialCard } from '../seo/social-cards';
import { structuredData } from '../seo/structured-data';
import { published } from './documents';
import { computed, entriesOf, plansOf, websiteOf, type Context } from './look-up';

const entryOf = ({ entry }: RouteNode, { nodeModel }: Context) =>
  nodeModel.getNodeById<EntryNode>({ id: entry }) ?? undefined;

/** The pages above a route, from the home page down: its breadcrumbs, less itself. */
async function trail({ canonical }: RouteNode, context: Context) {
  const { home } = (await websiteOf(context)).wording.shell;
  const parts = canonical.split('/').filter(Boolean);
  const links: Link[] = [];
  for (const depth of parts.keys()) {
    const href = ['', ...parts.slice(0, depth), ''].join('/');
    const query = { filter: { path: { eq: href } } };
    const page = await context.nodeModel.findOne<RouteNode>({ type: 'Route', query });
    if (page?.title && !page.redirect) links.push({ label: depth === 0 ? home : page.title, href });
  }
  return links;
}

/** Search engines accept only mutual alternates, so the home page and the countries list one set. */
async function alternates(route: RouteNode, context: Context) {
  if (route.path !== '/' && entryOf(route, context)?.kind !== 'country') return [];
  const paths = new Map<string, string>();
  for (const { language, path, noindex } of await entriesOf(context, 'country')) {
    const code = language?.toLowerCase();
    if (code && !noindex && !paths.has(code)) paths.set(code, path);
  }
  if (paths.size > 0) paths.set('x-default', '/');
  if (![...paths.values()].includes(route.path)) return [];
  const site = await websiteOf(context);
  return [...paths].map(([hrefLang, path]) => ({ hrefLang, href: absolute(site, path) }));
}

const card = async (route: RouteNode, context: Context) =>
  socialCard(await websiteOf(context), route, entryOf(route, context));

async function photoOf(entry: EntryNode | undefined, context: Context) {
  const photo =
    entry?.kind === 'author' && entry.assets.find(({ reference }) => reference === entry.photo);
  return photo ? (await published(photo, context)).src : undefined;
}

async function things(route: RouteNode, context: Context) {
  const entry = entryOf(route, context);
  // Only these pages state prices, so only they are rebuilt when a plan changes.
  const priced = entry?.kind === 'page' && (entry.product || entry.trialOffer);
  return structuredData({
    site: await websiteOf(context),
    plans: priced ? await plansOf(context) : [],
    trail: await trail(route, context),
    photo: await photoOf(entry, context),
    image: (await card(route, context)).url,
    route,
    entry,
  });
}

export const routeResolvers = {
  trail: computed('[Link!]!', trail),
  alternates: computed('[Alternate!]!', alternates),
  card: computed('SocialCard!', card),
  structuredData: computed('[JSON!]!', things),
};
