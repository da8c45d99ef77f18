import { LoginControl } from '../features/auth/LoginControl';
import { ArrowLink, ButtonLink } from '../components/Button';
import { Icon } from '../components/Icon';
import { useSite } from '../components/use-site';
import { Languages, type VersionsProps } from './Languages';
import { MenuLinks } from './MenuLinks';
import * as styles from './PhoneMenu.module.css';

export function PhoneMenu({ versions }: VersionsProps) {
  const { navigation, loginUrl, wording } = useSite();
  if (navigation.header.length === 0 && !navigation.action && !loginUrl) return null;

  return (
    <details className={styles.menu}>
      <summary>
        <Icon name="menu" size={22} />
        <Icon name="close" size={22} />
        <span className="visually-hidden">{wording.shell.menu}</span>
      </summary>
      <nav className={styles.sheet} aria-label={wording.shell.menu}>
        <div className={styles.actions}>
          {navigation.action && (
            <ButtonLink href={navigation.action.href}>{navigation.action.label}</ButtonLink>
          )}
          <LoginControl />
        </div>
        <Languages versions={versions} />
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
