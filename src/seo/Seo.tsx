import { Helmet } from 'react-helmet';
import type { PageHead } from './heads';

export function Seo({ head }: { head: PageHead }) {
  return (
    <Helmet defer={false} htmlAttributes={{ lang: 'en' }}>
      <title>{head.title}</title>
      <meta name="description" content={head.description} />
      <link rel="canonical" href={head.canonical} />
    </Helmet>
  );
}
