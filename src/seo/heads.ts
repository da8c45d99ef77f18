import { CARD_SIZE, socialCards } from './social-cards';
import { colourToken } from '../styles/colour-token';
import type { Content, Route } from '../content/model';
import { trails } from '../content/views/trail';
import { pathPrefixOf } from '../settings';
import { alternates } from './alternates';
import { absolute, keywordsOf, recordFinder } from './pages';
import { scriptJson, structuredData } from './structured-data';

/** The head of one page, worked out at build time and in the shape that Helmet takes. */
export interface PageHead {
  title: string;
  canonical: string;
  meta: { name?: string; property?: string; content: string }[];
  link: { rel: string; href: string; hrefLang?: string; type?: string; title?: string }[];
  script: { type: string; innerHTML: string }[];
}

const tags = (key: 'name' | 'property', values: Record<string, string | number | undefined>) =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : { [key]: name, content: String(value) },
  );

function siteLinks({ site, wording }: Content): PageHead['link'] {
  const prefix = pathPrefixOf(site.url);
  const feed = { type: 'application/rss+xml', title: wording.discovery.feed };
  return [
    { rel: 'alternate', href: `${prefix}/rss.xml`, ...feed },
    { rel: 'manifest', href: `${prefix}/manifest.webmanifest` },
    { rel: 'apple-touch-icon', href: `${prefix}/apple-touch-icon.png` },
    { rel: 'dns-prefetch', href: new URL(site.appUrl).origin },
  ];
}

/** Returns the head of each route. */
export function heads(content: Content) {
  const { site } = content;
  const [recordOf, trailOf] = [recordFinder(content), trails(content)];
  const [cardOf, alternatesOf] = [socialCards(content), alternates(content)];
  const [everywhere, themeColour] = [siteLinks(content), colourToken('ground')];
  const indexable = new Set(content.routes.flatMap((route) => (route.indexable ? route.path : [])));

  return (route: Route): PageHead => {
    const record = recordOf(route);
    const card = cardOf(route);
    const [url, image] = [absolute(site, route.canonical), absolute(site, card.path)];
    const keywords = new Set([...(record ? keywordsOf(record) : []), ...site.keywords]);
    const isArticle = route.template === 'article';

    return {
      title: `${route.title} | ${site.name} - ${site.tagline}`,
      canonical: url,
      meta: [
        ...tags('name', {
          description: route.description,
          keywords: [...keywords].join(', '),
          // An alias only points at its canonical: noindex there could be carried over to it.
          robots: indexable.has(route.canonical) ? undefined : 'noindex',
          'theme-color': themeColour,
          'twitter:card': 'summary_large_image',
          'twitter:title': route.title,
          'twitter:description': route.description,
          'twitter:image': image,
        }),
        ...tags('property', {
          'og:type': isArticle ? 'article' : 'website',
          'og:site_name': site.name,
          'og:title': route.title,
          'og:description': route.description,
          'og:url': url,
          'og:image': image,
          'og:image:width': CARD_SIZE.width,
          'og:image:height': CARD_SIZE.height,
          'og:image:alt': card.title,
          'article:published_time': record?.kind === 'post' ? record.date : undefined,
          'article:modified_time': isArticle ? record?.updated : undefined,
        }),
      ],
      link: [
        ...alternatesOf(route).map((alternate) => ({ rel: 'alternate', ...alternate })),
        ...everywhere,
      ],
      script: structuredData(content, { route, record, image, trail: trailOf(route) }).map(
        (thing) => ({ type: 'application/ld+json', innerHTML: scriptJson(thing) }),
      ),
    };
  };
}
