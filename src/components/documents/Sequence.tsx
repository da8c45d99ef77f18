import { ButtonLink } from '../Button';
import { Link } from '../Link';
import { useSite } from '../use-site';

interface Props {
  /** The pages of a collection that is ordered by hand. */
  pages: readonly { path: string; title: string }[];
  current: string;
}

export const SideList = ({ title, pages, current }: Props & { title: string }) => (
  <nav aria-label={title}>
    <p className="label">{title}</p>
    <ol>
      {pages.map(({ path, title }) => (
        <li key={path}>
          <Link href={path} aria-current={path === current ? 'page' : undefined}>
            {title}
          </Link>
        </li>
      ))}
    </ol>
  </nav>
);

export function Neighbours({ pages, current }: Props) {
  const { previous, next } = useSite().wording.shell;
  const index = pages.findIndex(({ path }) => path === current);
  const link = (page: Props['pages'][number] | undefined, rel: string, label: string) =>
    page && (
      <ButtonLink secondary compact rel={rel} href={page.path}>
        {label}: {page.title}
      </ButtonLink>
    );
  return (
    <p className="row no-print">
      {link(pages[index - 1], 'prev', previous)}
      {link(pages[index + 1], 'next', next)}
    </p>
  );
}
