import readex from '@fontsource-variable/readex-pro/files/readex-pro-arabic-wght-normal.woff2';
import { withPrefix } from 'gatsby';
import { Head } from '../components/Head';
import { useSite } from '../components/use-site';
import { fill } from '../lib/fill';
import { baseOf, inLanguage } from '../lib/language';
import { NIGHT } from '../lib/night';
import inter from '../styles/inter-latin.woff2';
import { fullName } from './full-name';

/** The head that every page has, and all that a developer's page gets unless it adds its own. */
export function SiteHead() {
  const site = useSite();
  const { name, tagline, description, language, themeColour, appUrl, brand, wording } = site;
  const title = fullName({ name, tagline });
  const fonts = [...(brand.usesInter ? [inter] : []), ...brand.preloads];
  if (/^ar\b/.test(language)) fonts.unshift(readex);
  const feed = { type: 'application/rss+xml', title: fill(wording.discovery.feed, { name }) };

  // A deferred update waits for an animation frame, which a hidden tab never gets.
  return (
    <Head
      defer={false}
      htmlAttributes={inLanguage(language)}
      defaultTitle={title}
      meta={[
        { name: 'description', content: description },
        // A browser takes the first that applies.
        ...(brand.nightColour
          ? [{ name: 'theme-color', content: brand.nightColour, media: NIGHT }]
          : []),
        { name: 'theme-color', content: themeColour },
        { property: 'og:site_name', content: name },
        ...(['exits', 'recipients'] as const).flatMap((name) =>
          site[name].length > 0 ? { name, content: site[name].join(' ') } : [],
        ),
        ...(site.goalTargets ? [{ name: 'goals', content: site.goalTargets }] : []),
      ]}
      style={brand.styles ? [{ cssText: brand.styles }] : []}
      link={[
        ...fonts.map((href) => ({
          rel: 'preload',
          href,
          as: 'font',
          crossOrigin: 'anonymous' as const,
        })),
        { rel: 'alternate', href: withPrefix(`${baseOf(site)}/rss.xml`), ...feed },
        { rel: 'manifest', href: withPrefix('/manifest.webmanifest') },
        { rel: 'apple-touch-icon', href: withPrefix('/apple-touch-icon.png') },
        ...(appUrl ? [{ rel: 'dns-prefetch', href: new URL(appUrl).origin }] : []),
      ]}
    />
  );
}
