import { Link } from './Link';
import { Pagination } from './Pagination';
import * as styles from './PlaceIndex.module.css';

interface Props {
  places: Queries.PlacesQuery['places'];
  pagination: Queries.Pagination | null;
}

export function PlaceIndex({ places, pagination }: Props) {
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
      {pagination && <Pagination {...pagination} />}
    </div>
  );
}
