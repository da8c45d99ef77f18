import clsx from 'clsx';
import type { Link as LinkData } from '../content/schemas/fields';
import { Link } from '../components/Link';
import { useSite } from '../components/use-site';
import * as styles from './Footer.module.css';
import { Logo } from './Logo';

function Links({ links }: { links: LinkData[] }) {
  return (
    <ul>
      {links.map(({ label, href }) => (
        <li key={href}>
          <Link href={href}>{label}</Link>
        </li>
      ))}
    </ul>
  );
}

export function Footer() {
  const { description, navigation, wording } = useSite();

  return (
    <footer className={clsx(styles.footer, 'skippable no-print')}>
      <div className="container">
        <div className={styles.brand}>
          <Logo />
          <p>{description}</p>
        </div>
        <nav className={styles.columns} aria-label={wording.shell.footerNavigation}>
          {navigation.footer.map(({ label, links }) => (
            <div key={label}>
              <h2>{label}</h2>
              <Links links={links} />
            </div>
          ))}
        </nav>
        <div className={styles.legal}>
          <p>{wording.shell.copyright}</p>
          <Links links={navigation.legal} />
        </div>
      </div>
    </footer>
  );
}
