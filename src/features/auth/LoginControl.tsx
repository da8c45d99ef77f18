import { navigate } from 'gatsby';
import { Button, ButtonLink } from '../../components/Button';
import { Link } from '../../components/Link';
import { useSite } from '../../components/use-site';
import * as styles from './LoginControl.module.css';
import { useAuth } from './use-auth';

/** Sent after Logout. A page that cancels it takes the visitor home by its own means. */
export const LOGOUT_EVENT = 'site:logout';

/** Login for a visitor and Logout for a user. It looks like a button, unless given a class. */
export function LoginControl({ className }: { className?: string }) {
  const { loginUrl, wording, home } = useSite();
  const { signedIn, signOut } = useAuth();
  const { login, logout } = wording.shell;

  if (!loginUrl) return null;

  async function logOut() {
    await signOut();
    if (dispatchEvent(new Event(LOGOUT_EVENT, { cancelable: true }))) void navigate(home);
  }

  const [Press, Follow] = className ? (['button', Link] as const) : [Button, ButtonLink];
  const look = className ? { className } : { secondary: true };
  const label = (
    <span className={styles.label} data-other={signedIn ? login : logout}>
      {signedIn ? logout : login}
    </span>
  );

  return signedIn ? (
    <Press type="button" onClick={logOut} {...look}>
      {label}
    </Press>
  ) : (
    <Follow href={loginUrl} {...look}>
      {label}
    </Follow>
  );
}
