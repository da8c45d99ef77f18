import clsx from 'clsx';
import { fill } from '../lib/fill';
import { pagePath } from '../lib/page-path';
import { ButtonLink } from './Button';
import * as styles from './Pagination.module.css';
import { useSite } from './use-site';

export function Pagination({ page, pages, base }: Queries.Pagination) {
  const words = useSite().wording.shell;
  if (pages < 2) return null;

  const link = (target: number, rel: string, label: string) =>
    target >= 1 && target <= pages ? (
      <ButtonLink secondary compact rel={rel} href={pagePath(base, target)}>
        {label}
      </ButtonLink>
    ) : (
      <span />
    );

  return (
    <nav className={clsx(styles.pagination, 'no-print')} aria-label={words.pagination}>
      {link(page - 1, 'prev', words.previous)}
      <p className="small">{fill(words.pageOf, { page, pages })}</p>
      {link(page + 1, 'next', words.next)}
    </nav>
  );
}
