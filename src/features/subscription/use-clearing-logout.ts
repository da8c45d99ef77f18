import { withPrefix } from 'gatsby';
import { useEffect } from 'react';
import { useSite } from '../../components/use-site';
import { LOGOUT_EVENT } from '../auth/LoginControl';
import { cookieNames, removeCookie, unlessBlocked } from '../auth/stored';

function clearBrowser() {
  unlessBlocked(() => localStorage.clear());
  unlessBlocked(() => sessionStorage.clear());

  // A cookie is removed only under the path that it was set for: `/`, `/site`, `/site/` and so on.
  const { pathname } = location;
  const paths = [...pathname.matchAll(/\//g)].flatMap(({ index }) => [
    pathname.slice(0, index) || '/',
    pathname.slice(0, index + 1),
  ]);
  for (const name of cookieNames()) for (const path of paths) removeCookie(name, path);
}

/** While the page shows, any Logout also empties storage and cookies, and loads the home page anew. */
export function useClearingLogout() {
  const { home } = useSite();
  useEffect(() => {
    function clearAndGoHome(event: Event) {
      event.preventDefault();
      clearBrowser();
      location.assign(withPrefix(home));
    }
    addEventListener(LOGOUT_EVENT, clearAndGoHome);
    return () => removeEventListener(LOGOUT_EVENT, clearAndGoHome);
  }, [home]);
}
