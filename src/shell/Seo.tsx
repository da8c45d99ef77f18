import { Helmet } from 'react-helmet';
import type { PageHead } from '../seo/heads';

export function Seo({ head: { canonical, link, ...rest } }: { head: PageHead }) {
  // A deferred update waits for an animation frame, which a hidden tab never gets.
  return (
    <Helmet
      defer={false}
      htmlAttributes={{ lang: 'en' }}
      link={[{ rel: 'canonical', href: canonical }, ...link]}
      {...rest}
    />
  );
}
