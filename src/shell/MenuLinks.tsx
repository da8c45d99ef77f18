import { Icon } from '../components/Icon';
import { Link } from '../components/Link';
import * as styles from './MenuLinks.module.css';

export function MenuLinks({ links }: { links: readonly Queries.MenuLink[] }) {
  return (
    <ul className={styles.links}>
      {links.map(({ label, href, text, icon }) => (
        <li key={href}>
          <Link href={href}>
            {icon && <Icon name={icon} />}
            <span>
              {label} {text && <small>{text}</small>}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
