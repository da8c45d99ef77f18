import { Link } from '../components/Link';
import { useSite } from '../components/use-site';
import * as styles from './Logo.module.css';

export function Logo() {
  const { name, brand, home } = useSite();
  const { logo, logoHasName } = brand;

  return (
    <Link href={home} className={styles.logo}>
      {logo && (
        <img
          src={logo.src}
          srcSet={logo.srcSet ?? undefined}
          sizes={logo.srcSet ? '10rem' : undefined}
          width={logo.width ?? undefined}
          height={logo.height ?? undefined}
          alt={logoHasName ? name : ''}
        />
      )}
      {!logoHasName && <span dir="auto">{name}</span>}
    </Link>
  );
}
