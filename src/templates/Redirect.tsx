import { graphql } from 'gatsby';
import { useSite } from '../components/use-site';
import { Redirecting } from '../features/redirect/Redirecting';
import { RouteHead } from '../shell/RouteHead';
import type { TemplateProps } from './props';

export default function Redirect({ data }: TemplateProps<Queries.RedirectQuery>) {
  const { route } = data;
  const { moved, redirecting } = useSite().wording.shell;
  return (
    <>
      <RouteHead route={route} />
      {route.redirect && (
        <Redirecting to={route.redirect.to} message={route.redirect.byHost ? moved : redirecting} />
      )}
    </>
  );
}

export const query = graphql`
  query Redirect($route: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
      redirect {
        to
        byHost
      }
    }
  }
`;
