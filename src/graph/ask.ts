import type { CreatePagesArgs } from 'gatsby';
import type { Found } from '../lib/found';

/** Runs a query. Mark its text with the comment `GraphQL`, and Gatsby generates its type. */
export type Ask = <Data>(query: string) => Promise<Found<Data>>;

export const asker =
  ({ graphql }: Pick<CreatePagesArgs, 'graphql'>): Ask =>
  async <Data>(query: string) => {
    const { data, errors } = await graphql<Found<Data>>(query);
    if (errors || !data) throw new Error(`A query failed: ${String(errors)}\n${query}`);
    return data;
  };
