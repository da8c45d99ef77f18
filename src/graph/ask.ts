import type { CreatePagesArgs } from 'gatsby';
import type { Found } from '../lib/found';
import type { Languages } from '../lib/language';

/** Runs a query. Mark its text with the comment `GraphQL`, and Gatsby generates its type. */
export type Ask = <Data>(query: string, variables?: object) => Promise<Found<Data>>;

export const asker =
  ({ graphql }: Pick<CreatePagesArgs, 'graphql'>): Ask =>
  async <Data>(query: string, variables?: object) => {
    const { data, errors } = await graphql<Found<Data>>(query, { ...variables });
    if (errors || !data) throw new Error(`A query failed: ${String(errors)}\n${query}`);
    return data;
  };

/** Gives every query `$language`, and `$languages`, which also has the source to fall back on. */
export const askIn =
  (ask: Ask, { language, languages }: Languages): Ask =>
  (query) =>
    ask(query, { language, languages: [languages[0], language] });
