import { graphql } from 'gatsby';
import { useEffect, useState } from 'react';
import { PageIntro } from '../components/PageIntro';
import { useSite } from '../components/use-site';
import { Restoring } from '../features/auth/Restoring';
import { Redirecting } from '../features/redirect/Redirecting';
import { PaymentDialog } from '../features/subscription/PaymentDialog';
import { YourPlan } from '../features/subscription/YourPlan';
import { RouteHead } from '../shell/RouteHead';
import { accountSections } from './account-sections';
import { introOf } from './intro';
import type { TemplateProps } from './props';

export default function Dashboard({ data }: TemplateProps<Queries.DashboardQuery>) {
  const { route, landing } = data;
  const { loginUrl, wording } = useSite();
  // One build serves the production host and its previews, so only the browser can tell them apart.
  const [production, setProduction] = useState<boolean>();
  useEffect(() => setProduction(location.host === new URL(route.url).host), [route.url]);

  return (
    <>
      <RouteHead route={route} />
      {production ? (
        <Redirecting to={loginUrl} message={wording.shell.redirecting} />
      ) : (
        <>
          <Restoring />
          <PageIntro {...introOf(landing)} above={<YourPlan />} />
          {accountSections(landing)}
        </>
      )}
      {production === false && <PaymentDialog />}
    </>
  );
}

export const query = graphql`
  query Dashboard($route: String!, $entry: String!) {
    route(id: { eq: $route }) {
      ...RouteHead
    }
    landing(id: { eq: $entry }) {
      ...Intro
      ...AccountSections
    }
  }
`;
