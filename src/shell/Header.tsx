import clsx from 'clsx';
import { LoginControl } from '../features/auth/LoginControl';
import { Search } from '../features/search/Search';
import { ButtonLink } from '../components/Button';
import { Icon } from '../components/Icon';
import { Link } from '../components/Link';
import { useSite } from '../components/use-site';
import * as styles from './Header.module.css';
import { Logo } from './Logo';
import { MenuLinks } from './MenuLinks';
import { PhoneMenu } from './PhoneMenu';
import { useMenus } from './use-menus';

export function Header() {
  const { navigation, wording } = useSite();

  return (
    <header ref={useMenus()} className={clsx(styles.header, 'no-print')}>
      <div className={clsx('container', styles.bar)}>
        <Logo />
        <nav className={styles.wide} aria-label={wording.shell.mainNavigation}>
          <ul className={styles.entries}>
            {navigation.header.map(({ label, href, links }) => (
              <li key={label}>
                {href ? (
                  <Link href={href} className={styles.entry}>
                    {label}
                  </Link>
                ) : (
                  <details name="header-menu" className={styles.menu}>
                    <summary className={styles.entry}>
                      {label}
                      <Icon name="chevron-down" size={14} />
                    </summary>
                    <div className={styles.dropdown}>
                      <MenuLinks links={links} />
                    </div>
                  </details>
                )}
              </li>
            ))}
          </ul>
        </nav>
        <div className={styles.tools}>
          <Search />
          <LoginControl className={clsx(styles.entry, styles.wide)} />
          <ButtonLink compact href={navigation.action.href} className={styles.action}>
            {navigation.action.label}
          </ButtonLink>
          <PhoneMenu />
        </div>
      </div>
    </header>
  );
}
