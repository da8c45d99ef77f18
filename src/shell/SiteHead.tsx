import { withPrefix } from 'gatsby';
import { Helmet } from 'react-helmet';
import { useSite } from '../components/use-site';

/** The head that every page has, and all that a developer's page gets unless it adds its own. */
export function SiteHead() {
  const { name, tagline, description, language, themeColour, appUrl, wording } = useSite();
  const title = `${name} - ${tagline}`;
  const feed = { type: 'application/rss+xml', title: wording.discovery.feed };

  // A deferred update waits for an animation frame, which a hidden tab never gets.
  return (
    <Helmet
      defer={false}
      htmlAttributes={{ lang: language }}
      defaultTitle={title}
      meta={[
        { name: 'description', content: description },
        { name: 'theme-color', content: themeColour },
        { property: 'og:site_name', content: name },
      ]}
      link={[
        { rel: 'alternate', href: withPrefix('/rss.xml'), ...feed },
        { rel: 'manifest', href: withPrefix('/manifest.webmanifest') },
        { rel: 'apple-touch-icon', href: withPrefix('/apple-touch-icon.png') },
        { rel: 'dns-prefetch', href: new URL(appUrl).origin },
      ]}
    />
  );
}
