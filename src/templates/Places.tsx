import { graphql } from 'gatsby';
import { Link } from '../components/Link';
import { PageIntro } from '../components/PageIntro';
import { Pagination, type PaginationData } from '../components/Pagination';
import type { Place } from '../content/views/listings';
import { Seo } from '../seo/Seo';
import * as styles from './Places.module.css';
import type { RouteProps } from './route';

export default function Places({
  data: { route },
}: RouteProps<{ places: Place[]; pagination: PaginationData }>) {
  return (
    <>
      <Seo head={route.head} />
      <PageIntro heading={route.title} text={route.description} />
      <div className="container page-end">
        <ul className={styles.places}>
          {route.places.map(({ name, description, path }) => (
            <li key={path}>
              <Link href={path}>{name}</Link>
              <p className="small">{description}</p>
            </li>
          ))}
        </ul>
        <Pagination {...route.pagination} />
      </div>
    </>
  );
}

export const query = graphql`
  query Places($id: String!) {
    route(id: { eq: $id }) {
      ...RouteFields
      places {
        name
        description
        path
      }
      pagination {
        page
        pages
        base
      }
    }
  }
`;
