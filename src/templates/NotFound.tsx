import { graphql, navigate } from 'gatsby';
import { useEffect } from 'react';
import { ArrowLink } from '../components/Button';
import { Icon } from '../components/Icon';
import { Notice } from '../components/Notice';
import { useSite } from '../components/use-site';
import { RouteHead } from '../shell/RouteHead';
import type { TemplateProps } from './props';
import { toast } from '../features/toasts/toast';

export default function NotFound({ data }: TemplateProps<Queries.NotFoundQuery>) {
  const { route } = data;
  const { notFound, backHome } = useSite().wording.shell;

  useEffect(() => {
    // After the rest of the page has mounted, so that the toast has somewhere to show.
    const timer = setTimeout(() => {
      toast(notFound, { id: 'not-found' });
      void navigate(`/${location.search}${location.hash}`, { replace: true });
    });
    return () => clearTimeout(timer);
  }, [notFound]);

  return (
    <Notice>
      <RouteHead route={route} />
      <Icon name="search" size={40} />
      {/* The pageview looks for this mark. */}
      <h1 data-missing>{route.title}</h1>
      <p className="muted">{route.description}</p>
      <ArrowLink href="/">{backHome}</ArrowLink>
    </Notice>
  );
}

export const query = graphql`
  query NotFound($route: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
    }
  }
`;
