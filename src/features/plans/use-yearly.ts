import { useQuery } from '../../lib/use-query';

/** Whether the visitor has chosen yearly prices. It is in the address, so Back keeps it. */
export function useYearly() {
  const [query, change] = useQuery();
  const choose = (yearly: boolean) => change({ billing: yearly ? 'yearly' : '' });
  return [query.get('billing') === 'yearly', choose] as const;
}

/** A link to a page or to the app, carrying that choice. */
export const withYearly = (href: string) =>
  href.replace(
    /^(?:\/|https?:)[^#]*/,
    (start) => `${start}${start.includes('?') ? '&' : '?'}billing=yearly`,
  );
