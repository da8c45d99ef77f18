import type { Place } from '../content/views/listings';
import { Link } from './Link';
import { Pagination, type PaginationData } from './Pagination';
import * as styles from './PlaceIndex.module.css';

export function PlaceIndex({
  places,
  pagination,
}: {
  places: Place[];
  pagination: PaginationData;
}) {
  return (
    <div className="container page-end">
      <ul className={styles.places}>
        {places.map(({ name, description, path }) => (
          <li key={path}>
            <Link href={path}>{name}</Link>
            <p className="small">{description}</p>
          </li>
        ))}
      </ul>
      <Pagination {...pagination} />
    </div>
  );
}
