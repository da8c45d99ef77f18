import { fill } from '../../lib/fill';
import { placeIndexPaths, PLACES_IN_FOOTER } from '../listings';
import type { Content } from '../model';
import type { Link } from '../schemas/fields';
import { planIds } from '../schemas/plans';

const placeKinds = { countries: 'country', cities: 'city', industries: 'industry' } as const;

function placeLinks({ records, wording }: Content, pages: keyof typeof placeKinds): Link[] {
  const kind = placeKinds[pages];
  const links = records[kind].map(({ name, path }) => ({ label: name, href: path }));
  if (links.length <= PLACES_IN_FOOTER) return links;
  const index = {
    label: fill(wording.shell.seeAll, { count: links.length }),
    href: placeIndexPaths[kind],
  };
  return [...links.slice(0, PLACES_IN_FOOTER), index];
}

/** What every page shares. */
export function shellView(content: Content) {
  const { site, navigation, wording, plans } = content;
  const footer = navigation.footer
    .map(({ label, links, pages }) => ({
      label,
      links: [...links, ...(pages ? placeLinks(content, pages) : [])],
    }))
    .filter(({ links }) => links.length > 0);

  return {
    name: site.name,
    description: site.description,
    appUrl: site.appUrl,
    loginUrl: site.loginUrl,
    navigation: { ...navigation, footer },
    wording,
    plans: planIds.map((id) => {
      const { name, stages, allStages } = plans[id];
      return { id, name, stages, allStages };
    }),
  };
}

export type ShellView = ReturnType<typeof shellView>;
