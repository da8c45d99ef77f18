import { logoPath } from '../lib/logo';
import { Link } from '../components/Link';
import { useSite } from '../components/use-site';
import * as styles from './Logo.module.css';

export function Logo() {
  return (
    <Link href="/" className={styles.logo}>
      <svg viewBox="0 0 32 32" width="30" height="30" aria-hidden="true">
        <path d={logoPath} fillRule="evenodd" />
      </svg>
      <span>{useSite().name}</span>
    </Link>
  );
}
