import type { GatsbyBrowser } from 'gatsby';
import { CurrentPath } from '../components/Link';
import { FirstPage } from '../components/on-demand';
import { TranslatedSite } from '../components/use-site';
import { AuthProvider } from '../features/auth/AuthProvider';
import { AllStyles } from '../features/boot/AllStyles';
import { EditLink } from '../features/edit-link/EditLink';
import { ToastProvider } from '../features/toasts/ToastProvider';
import { Shell } from './Shell';

// gatsby-browser and gatsby-ssr both export these, so that the two trees always match.

export const wrapRootElement: GatsbyBrowser['wrapRootElement'] = ({ element }) => (
  <AuthProvider>{element}</AuthProvider>
);

export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = ({ element, props }) => {
  // A developer's page may have no route, and no query at all.
  const { route } = (props.data ?? {}) as { route?: Partial<Queries.RouteHeadFragment> };
  return (
    <TranslatedSite.Provider value={route?.translatedSite}>
      <CurrentPath.Provider value={props.location.pathname}>
        <ToastProvider>
          <FirstPage path={props.path}>
            <AllStyles />
            <Shell versions={route?.versions} bare={route?.entry?.layout === 'bare'}>
              {/* The key gives each address fresh state, even where two pages share a template. */}
              <div key={props.path} data-coded-page={props.pageContext.route ? undefined : ''}>
                {element}
              </div>
              {process.env.NODE_ENV === 'development' && <EditLink location={props.location} />}
            </Shell>
          </FirstPage>
        </ToastProvider>
      </CurrentPath.Provider>
    </TranslatedSite.Provider>
  );
};
