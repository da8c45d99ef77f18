import { graphql } from 'gatsby';
import { useEffect, useState } from 'react';
import { PageIntro } from '../components/PageIntro';
import { useSite } from '../components/use-site';
import { Restoring } from '../features/auth/Restoring';
import { Redirecting } from '../features/redirect/Redirecting';
import { PaymentDialog } from '../features/subscription/PaymentDialog';
import { YourPlan } from '../features/subscription/YourPlan';
import { Seo } from '../shell/Seo';
import { accountSections } from './account-sections';
import { introOf } from './intro';
import type { LandingFields, RouteProps } from './route';

export default function Dashboard({ data: { route } }: RouteProps<LandingFields>) {
  const { loginUrl, wording } = useSite();
  const { canonical } = route.head;
  // One build serves the production host and its previews, so only the browser can tell them apart.
  const [production, setProduction] = useState<boolean>();
  useEffect(() => setProduction(location.host === new URL(canonical).host), [canonical]);

  return (
    <>
      <Seo head={route.head} />
      {production ? (
        <Redirecting to={loginUrl} message={wording.shell.redirecting} />
      ) : (
        <>
          <Restoring />
          <PageIntro {...introOf(route)} above={<YourPlan />} />
          {accountSections(route)}
        </>
      )}
      {production === false && <PaymentDialog />}
    </>
  );
}

export const query = graphql`
  query Dashboard($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      landing {
        sections
      }
    }
  }
`;
