import clsx from 'clsx';
import { graphql } from 'gatsby';
import { ArrowLink } from '../components/Button';
import { Icon } from '../components/Icon';
import { Link } from '../components/Link';
import { Points } from '../components/Points';
import { useSite } from '../components/use-site';
import type { TrialOffer } from '../content/views/offer';
import { LoginControl } from '../features/auth/LoginControl';
import { Restoring } from '../features/auth/Restoring';
import { BuyCard } from '../features/subscription/BuyCard';
import { useClearingLogout } from '../features/subscription/use-clearing-logout';
import { Seo } from '../shell/Seo';
import { accountSections } from './account-sections';
import { introOf } from './intro';
import type { LandingFields, RouteProps } from './route';
import * as styles from './Subscription.module.css';

export default function Subscription({
  data: { route },
}: RouteProps<LandingFields & { offer: TrialOffer }>) {
  const { account, shell } = useSite().wording;
  const { above, heading, text } = introOf(route);
  const links = route.landing.sections.find((section) => section.type === 'hero')?.actions;
  useClearingLogout();

  return (
    <>
      <Seo head={route.head} />
      <Restoring />
      <div className={styles.top}>
        <div className={clsx('container', styles.offer)}>
          <div className={clsx(styles.bar, 'no-print')}>
            <Link href="/">
              <Icon name="arrow-left" size={16} />
              {shell.backHome}
            </Link>
            <LoginControl />
          </div>
          <div className="stack">
            {above}
            <h1>{heading}</h1>
            <p className="lead">{text}</p>
          </div>
          <div className={styles.card}>
            <BuyCard plan={route.offer.plan} />
          </div>
          <div className={clsx('stack', styles.included)}>
            <h2>{account.included}</h2>
            <Points points={route.offer.included} />
            {links?.map(({ label, href }) => (
              <ArrowLink key={label} href={href}>
                {label}
              </ArrowLink>
            ))}
          </div>
        </div>
      </div>
      {accountSections(route)}
    </>
  );
}

export const query = graphql`
  query Subscription($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      offer
      landing {
        sections
      }
    }
  }
`;
