import clsx from 'clsx';
import { Link } from '../Link';
import { useSite } from '../use-site';
import * as styles from './Breadcrumbs.module.css';

export function Breadcrumbs({ trail }: { trail: readonly Queries.Link[] }) {
  return (
    <nav
      className={clsx('small', 'no-print', styles.trail)}
      aria-label={useSite().wording.shell.breadcrumbs}
    >
      <ol className="row">
        {trail.map(({ label, href }) => (
          <li key={href}>
            <Link href={href}>{label}</Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
