import { LoginControl } from '../features/auth/LoginControl';
import { ArrowLink, ButtonLink } from '../components/Button';
import { Icon } from '../components/Icon';
import { useSite } from '../components/use-site';
import { MenuLinks } from './MenuLinks';
import * as styles from './PhoneMenu.module.css';

export function PhoneMenu() {
  const { navigation, wording } = useSite();

  return (
    <details className={styles.menu}>
      <summary>
        <Icon name="menu" size={22} />
        <Icon name="close" size={22} />
        <span className="visually-hidden">{wording.shell.menu}</span>
      </summary>
      <nav className={styles.sheet} aria-label={wording.shell.menu}>
        <div className={styles.actions}>
          <ButtonLink href={navigation.action.href}>{navigation.action.label}</ButtonLink>
          <LoginControl />
        </div>
        <ul>
          {navigation.header.map(({ label, href, links }) => (
            <li key={label} className={styles.group}>
              {href ? (
                <ArrowLink href={href}>{label}</ArrowLink>
              ) : (
                <>
                  <p className="label">{label}</p>
                  <MenuLinks links={links} />
                </>
              )}
            </li>
          ))}
        </ul>
      </nav>
    </details>
  );
}
