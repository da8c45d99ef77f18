import { graphql } from 'gatsby';
import { useSite } from '../components/use-site';
import type { Route } from '../content/model';
import { Redirecting } from '../features/redirect/Redirecting';
import { Seo } from '../shell/Seo';
import type { RouteProps } from './route';

export default function Redirect({
  data: { route },
}: RouteProps<Required<Pick<Route, 'redirect'>>>) {
  const { moved, redirecting } = useSite().wording.shell;
  return (
    <>
      <Seo head={route.head} />
      <Redirecting to={route.redirect.to} message={route.redirect.byHost ? moved : redirecting} />
    </>
  );
}

export const query = graphql`
  query Redirect($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      redirect {
        to
        byHost
      }
    }
  }
`;
