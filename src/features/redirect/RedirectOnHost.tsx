import { useEffect, useState, type ReactNode } from 'react';
import { useSite } from '../../components/use-site';
import { Loading } from '../auth/Restoring';
import { Redirecting } from './Redirecting';
import * as styles from './RedirectOnHost.module.css';

interface Props {
  /** An address on the host that redirects. */
  hostOf: string;
  to: string;
  /** What every other host shows. */
  children: ReactNode;
}

/** One build serves the production host and its previews, so only the browser can tell them apart. */
export function RedirectOnHost({ hostOf, to, children }: Props) {
  const { redirecting } = useSite().wording.shell;
  const [onHost, setOnHost] = useState<boolean>();
  useEffect(() => setOnHost(location.host === new URL(hostOf).host), [hostOf]);

  if (onHost) return <Redirecting to={to} message={redirecting} />;
  return (
    <>
      {onHost === undefined && <Loading />}
      <div className={onHost === undefined ? styles.undecided : undefined}>{children}</div>
    </>
  );
}
