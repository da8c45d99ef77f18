import { Spinner } from '../../components/Spinner';
import { useSite } from '../../components/use-site';
import * as styles from './Restoring.module.css';
import { useAuth } from './use-auth';

/** Covers a page that depends on the user while their stored sign-in is restored. */
export function Restoring() {
  const { account } = useSite().wording;
  if (!useAuth().loading) return null;

  return (
    <p className={styles.cover} role="status">
      <Spinner />
      {account.loading}
    </p>
  );
}
