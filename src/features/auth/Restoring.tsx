import clsx from 'clsx';
import { Spinner } from '../../components/Spinner';
import { useSite } from '../../components/use-site';
import * as styles from './Restoring.module.css';
import { useAuth } from './use-auth';

/** Covers a page that does not yet know what to show. */
export function Loading() {
  return (
    <p className={clsx(styles.cover, 'needs-js')} role="status">
      <Spinner />
      {useSite().wording.account.loading}
    </p>
  );
}

/** Covers a page that depends on the user while their stored sign-in is restored. */
export function Restoring() {
  return useAuth().loading ? <Loading /> : null;
}
