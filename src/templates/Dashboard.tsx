import { graphql } from 'gatsby';
import { PageIntro } from '../components/PageIntro';
import { Restoring } from '../features/auth/Restoring';
import { RedirectOnHost } from '../features/redirect/RedirectOnHost';
import { PaymentDialog } from '../features/subscription/PaymentDialog';
import { useApp } from '../features/subscription/use-app';
import { YourPlan } from '../features/subscription/YourPlan';
import { RouteHead } from '../shell/RouteHead';
import { accountSections } from './account-sections';
import { introOf } from './intro';
import type { TemplateProps } from './props';

export default function Dashboard({ data }: TemplateProps<Queries.DashboardQuery>) {
  const { route, landing } = data;

  return (
    <>
      <RouteHead route={route} />
      <RedirectOnHost hostOf={route.url} to={useApp().loginUrl}>
        <Restoring />
        <PageIntro {...introOf(landing)} above={<YourPlan />} />
        {accountSections(landing)}
        <PaymentDialog />
      </RedirectOnHost>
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
